import { unpackLzma } from '../wasm/lzma.ts';
import type { Wording } from './messages/index.ts';

// The rest of the page unpacks its WebAssembly with this same copy.
export { unpackLzma };

/** Opens the block that scripts/pack-text.mjs makes. Each call of the result gives the next text in it. */
export function unpackText(packed: string): () => Wording<Record<string, unknown>> {
  const texts = new TextDecoder().decode(unpackLzma(packed)).split('\x1e').reverse();
  return () => {
    const pieces = (texts.pop() ?? '').split('\x1f');
    if (pieces.length === 1) return pieces[0];
    return (params) => pieces.map((piece, index) => (index % 2 ? `${params[piece]}` : piece)).join('');
  };
}
