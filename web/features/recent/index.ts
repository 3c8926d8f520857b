export { Autosave } from './autosave.ts';
