import { darkPalette, lightPalette } from '../canvas/palette.ts';
import type { Lab } from '../lab/lab.ts';
import type { Language } from '../messages/message.ts';

function languageOf(tag: string): Language | undefined {
  if (/^zh(-hant|-(tw|hk|mo))\b/i.test(tag)) return 'zh-Hant';
  if (/^zh\b/i.test(tag)) return 'zh-Hans';
  return /^en\b/i.test(tag) ? 'en' : undefined;
}

/** The element's own `lang` decides, then the host page's, then the browser's. */
export function chooseLanguage(host: HTMLElement): Language {
  const tags = [
    host.lang,
    host.parentElement?.closest('[lang]')?.getAttribute('lang') ?? document.documentElement.lang,
  ];
  return [...tags, ...navigator.languages].map(languageOf).find(Boolean) ?? 'en';
}

const darkScheme = '(prefers-color-scheme: dark)';

export function applyTheme(host: HTMLElement, lab: Lab): void {
  const theme = host.getAttribute('theme')?.toLowerCase();
  const dark = theme === 'dark' || (theme !== 'light' && matchMedia(darkScheme).matches);
  lab.palette.value = dark ? darkPalette : lightPalette;
}

/** Follows the colour scheme, whether the element is in sight, and whether a pointer is down, until aborted. */
export function watchSurroundings(host: HTMLElement, lab: Lab, signal: AbortSignal): void {
  matchMedia(darkScheme).addEventListener('change', () => applyTheme(host, lab), { signal });

  const sight = new IntersectionObserver((entries) => {
    lab.onScreen.value = entries[entries.length - 1].isIntersecting;
  });
  sight.observe(host);
  signal.addEventListener('abort', () => sight.disconnect());

  const setDragging = (dragging: boolean) => () => {
    if (dragging) lab.history.seal();
    lab.dragging.value = dragging;
  };
  host.addEventListener('pointerdown', setDragging(true), { signal, capture: true });
  // A menu that opens under the pointer swallows its release.
  host.shadowRoot?.addEventListener('change', setDragging(false), { signal, capture: true });
  for (const end of ['pointerup', 'pointercancel'])
    addEventListener(end, setDragging(false), { signal, capture: true });
}
