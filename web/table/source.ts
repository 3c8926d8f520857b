// A file into rows of cells, whatever its kind.
import { splitArrays } from './arrays.ts';
import { decode } from './decode.ts';
import { limits } from './limits.ts';
import { type Remark, refuse } from './remarks.ts';
import { guessSeparator, splitText } from './split.ts';
import type { Batch, Format } from './types.ts';
import { splitWorkbook } from './workbook.ts';

export interface Source {
  /** Reads the rows from the start, on each call. */
  batches(): Iterable<Batch>;
  /** '' in a workbook. */
  separator: string;
  encoding?: string;
  sheet?: string;
  sheets: string[];
  notes: Remark[];
}

/** JSON, markup, or LIBSVM's "+1 3:0.5 7:1". */
const NOT_A_TABLE = /^\s*(\{\s*["\\]|\[\s*[[{]|<[!?]|<html|<table|<svg|[-+\d.]+( \d+:[-+\d.e]+){2,} *[\r\n])/i;

/** Text has next to no control bytes, unless it is UTF-16, which its mark or its line ends show. */
function isBinary(file: Uint8Array): boolean {
  const opening = String.fromCharCode(...file.subarray(0, 4096));
  const isUtf16 = /^(\xff\xfe|\xfe\xff)|\n\0|\0\n/.test(opening) && !opening.includes('\0\0\0');
  return !isUtf16 && (opening.match(/(?![\s\x7f-\x9f])\p{Cc}/gu)?.length ?? 0) > 2 + opening.length / 50;
}

function splitAnyText(content: string, mayBeOneColumn: boolean): Source {
  const text = content.replace(/^\ufeff+/, '');
  if (!/[^\s,;]/.test(text)) refuse('empty', {});
  const rows = splitArrays(text);
  if (rows) return { batches: () => [{ rows, fraction: 1 }], separator: ',', sheets: [], notes: [] };
  if (NOT_A_TABLE.test(text.slice(0, 4096))) refuse('notTable', {});
  const separator = guessSeparator(text, mayBeOneColumn);
  return { batches: () => splitText(text, separator), separator, sheets: [], notes: [] };
}

export async function openSource(file: Uint8Array | string, chosen: Format, mayBeOneColumn = false): Promise<Source> {
  if (file.length > limits.bytes) refuse('fileTooLarge', { limit: limits.bytes / 1e6 });
  if (typeof file === 'string') return splitAnyText(file, mayBeOneColumn);
  const magic = String.fromCharCode(...file.subarray(0, 4));
  if (magic === 'PK\x03\x04') return { ...(await splitWorkbook(file, chosen.sheet)), separator: '' };
  if (magic === '\xd0\xcf\x11\xe0') refuse('oldWorkbook', {});
  if (magic === '%PDF' || isBinary(file)) refuse('binary', {});
  const { text, encoding } = decode(file, chosen.encoding);
  const isGuess = !chosen.encoding && !encoding.startsWith('utf');
  const notes: Remark[] = isGuess ? [{ code: 'encoding', params: { encoding } }] : [];
  return { ...splitAnyText(text, mayBeOneColumn), encoding, notes };
}
