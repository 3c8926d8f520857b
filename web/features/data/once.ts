/**
 * A listener for what holds a button that adds or deletes a row. The second click of a double click, and a key that is
 * held down, would otherwise act on a second row.
 */
export const onceOnly = {
  capture: true,
  handleEvent(event: MouseEvent | KeyboardEvent): void {
    const repeated = event instanceof KeyboardEvent ? event.repeat && event.key === 'Enter' : event.detail > 1;
    if (!repeated) return;
    event.preventDefault();
    event.stopPropagation();
  },
};
