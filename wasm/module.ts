import packed from '../build/wasm/logit.wasm?packed';
import { refusal } from './errors.ts';
import { unpackLzma } from './lzma.ts';

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(unpackLzma(packed));
}

/** The embedded WebAssembly, compiled on the first call and shared by every engine and worker after it. */
export function compiledModule(): Promise<WebAssembly.Module> {
  compiled ??= compile().catch((error: unknown) => {
    throw refusal('noSimd', { reason: String(error) });
  });
  return compiled;
}
