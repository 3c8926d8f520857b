export { type LoadedDocument, loadDocument } from './document.ts';
export { dropCue, mayOpen, openButton, watchIntake } from './intake.ts';
export { previewDialog } from './preview.ts';
export { noteList, notesOpenOf, sourceLine } from './source.ts';
