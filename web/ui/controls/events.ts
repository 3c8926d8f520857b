/** Where every letter is the user's text, or part of a dialog's own business. */
export const typingPlaces = 'input[type=text], textarea, dialog, dialog *';

/** Whether an event began at such an element, inside a shadow root or not. */
export function isAt(event: Event, selector: string): boolean {
  const [target] = event.composedPath();
  return target instanceof Element && target.matches(selector);
}
