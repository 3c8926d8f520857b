export default {
  badField: ({ path, expected, received }: { path: string; expected: string; received: string }) =>
    `${path} must be ${expected}, not ${received}.`,
  missingField: ({ path }: { path: string }) => `This is not a whole Logit Lab document: ${path} is missing.`,
  unknownField: ({ path }: { path: string }) => `Logit Lab does not know ${path}. Check its spelling.`,
  newerVersion: ({ version }: { version: number }) =>
    `This was made by a newer Logit Lab (format version ${version}). Open it there.`,
  notJson: ({ reason }: { reason: string }) => `This is damaged, or is not JSON: ${reason}`,
  documentTooLarge: ({ megabytes }: { megabytes: number }) => `This holds more than the limit of ${megabytes} MB.`,
  damagedLink: 'This link is damaged or was cut short. Copy the whole of it again.',
  notFetched: ({ url, reason }: { url: string; reason: string }) => `Could not load ${url} (${reason}).`,
  workGone: 'This work is no longer in this browser’s storage.',
  locked: 'That is locked in this exercise.',
  unexpected: ({ reason }: { reason: string }) => `Something went wrong: ${reason}`,
};
