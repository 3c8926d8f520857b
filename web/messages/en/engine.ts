// The engine's refusals. It words them itself for programs, in English.
export { englishErrors as default } from '../../../wasm/errors.ts';
