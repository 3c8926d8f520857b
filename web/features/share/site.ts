import { signal } from '@preact/signals-core';
import { perLab } from '../../state/per-lab.ts';

/** Where this script was loaded from. Empty when it is inlined or bundled. */
export const scriptAddress = (document.currentScript as HTMLScriptElement | null)?.src ?? '';

/** Where links lead: the standalone page, as the element knows it and as the user has typed it. */
export const siteOf = perLab(() => ({
  page: signal(''),
  /** Whether that is only a guess, which the user may have to mend. */
  guessed: signal(false),
  typed: signal<string | null>(null),
}));
