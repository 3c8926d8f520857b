// A document as JSON text. Numbers are written in the shortest form that reads back to the same bits.
import { createBreather } from '../../../wasm/breather.ts';
import type { CompactScenario } from '../scenario/public-form.ts';
import { checkBytes } from './size-limit.ts';

/** A scenario in its compact form, or a lesson as it was written. */
export type Writable = object & Partial<Pick<CompactScenario, 'data'>>;

/** Chromium writes these in 2 ms, where a million values at once hold the page for 94. */
const cellsInPiece = 20_000;

function* listPieces(count: number, step: number, item: (index: number) => unknown, comma: string): Generator<string> {
  for (let from = 0; from < count; from += step) {
    const items = Array.from({ length: Math.min(step, count - from) }, (_, index) => item(from + index));
    yield (from > 0 ? comma : '') + items.join(comma);
  }
}

function* jsonPieces({ data, ...rest }: Writable, indent = 0): Generator<string> {
  if (!data || !('x' in data)) return yield JSON.stringify({ ...rest, data }, null, indent);
  const { x, y, ...names } = data;
  const width = x.length / y.length;
  const row = (index: number) =>
    `[${Array.from(x.subarray(index * width, (index + 1) * width), (value) => (Object.is(value, -0) ? '-0' : value))}]`;
  // The rows go in the two empty lists that end the frame.
  const frame = JSON.stringify({ ...rest, data: { ...names, x: [], y: [] } }, null, indent);
  const atY = frame.lastIndexOf('[') + 1;
  const atX = frame.lastIndexOf('[', atY - 2) + 1;
  yield frame.slice(0, atX);
  yield* listPieces(y.length, Math.ceil(cellsInPiece / width), row, indent ? ',\n' : ',');
  yield frame.slice(atX, atY);
  yield* listPieces(y.length, cellsInPiece, (index) => y[index], ',');
  yield frame.slice(atY);
}

/** For small data only. */
export function jsonText(form: Writable): string {
  return [...jsonPieces(form)].join('');
}

/** Lets the page breathe between pieces, and refuses to write what is too large to be opened again. */
export async function blobOf(pieces: Iterable<string>, written = (piece: string) => piece): Promise<Blob> {
  const breathe = createBreather();
  const parts: Blob[] = [];
  let bytes = 0;
  for (const piece of pieces) {
    const part = new Blob([written(piece)]);
    parts.push(part);
    bytes += part.size;
    checkBytes(bytes);
    if (part.size > cellsInPiece) await breathe();
  }
  return new Blob(parts);
}

export function jsonBlob(form: Writable, indent = 0, written?: (piece: string) => string): Promise<Blob> {
  return blobOf(jsonPieces(form, indent), written);
}
