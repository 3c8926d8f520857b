type Typed = { label: string; text: string };
type Limited = { label: string; limit: string };

export default {
  sampled: ({ rows, all }: { rows: string; all: string }) =>
    `Estimated from a random ${rows} of the ${all} training rows.`,
  close: 'Close',
  notANumber: ({ label, text }: Typed) => `${label}: “${text}” is not a number.`,
  atStep: ({ step, last }: { step: string; last: string }) => `At step ${step} of ${last}`,
  noNumber: ({ label }: { label: string }) => `${label} needs a number.`,
  ambiguousNumber: ({ label, text, small, large }: Typed & { small: string; large: string }) =>
    `${label}: “${text}” could mean ${small} or ${large}. Type one of those.`,
  unknownUnit: ({ label, text }: Typed) => `${label}: the unit in “${text}” is not known here. Type the number alone.`,
  notWhole: ({ label }: { label: string }) => `${label} must be a whole number.`,
  notPositive: ({ label }: { label: string }) => `${label} must be above 0.`,
  tooSmall: ({ label, limit }: Limited) => `${label} must be at least ${limit}.`,
  tooLarge: ({ label, limit }: Limited) => `${label} can be at most ${limit}.`,
  copied: 'Copied',
  title: 'Copy it from here',
  clipboardBlocked: 'This page may not use the clipboard. The text is selected, ready to copy.',
  textInstead: ({ name }: { name: string }) =>
    `The site may block downloads. If nothing was saved, copy this text into a file called ${name}.`,
  pictureInstead: 'The site may block downloads. If nothing was saved, copy this picture from its right-click menu.',
  tooLong:
    'The site may block downloads, and this file is too long to show. If nothing was saved, open Logit Lab in a tab of its own.',
};
