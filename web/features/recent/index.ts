export { type Autosave, autosaveOf } from './autosave.ts';
export { recentButton, recentDialog, showRecent, wayBack } from './list.ts';
