export { presentButton, watchPresenting } from './present.ts';
