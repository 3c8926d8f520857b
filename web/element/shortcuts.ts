import type { Lab } from '../lab/lab.ts';

/** Undo and redo, while the focus is inside the playground. */
export function handleShortcut(lab: Lab, event: KeyboardEvent): void {
  const [target] = event.composedPath();
  const typing = target instanceof HTMLElement && target.matches('input[type=text], textarea, dialog *');
  const key = event.key.toLowerCase();
  if (!typing && (event.ctrlKey || event.metaKey) && (key === 'z' || key === 'y')) {
    event.preventDefault();
    if (key === 'y' || event.shiftKey) lab.redo();
    else lab.undo();
  }
}
