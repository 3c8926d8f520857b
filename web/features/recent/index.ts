export { type Autosave, autosaveOf } from './autosave.ts';
export { recentDialog, showRecent, wayBack } from './list.ts';
