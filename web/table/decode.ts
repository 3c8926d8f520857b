import { analyse } from 'chardet';
import { ENCODINGS } from './encodings.ts';
import { refuse } from './remarks.ts';

/** What a file may be taken for, in chardet's names. EUC-KR is left to the menu, since everyday GBK passes for it. */
const GUESSES = new Set(
  'ASCII UTF-8 UTF-16LE UTF-16BE GB18030 Big5 Shift_JIS ISO-8859-1 windows-1252 windows-1251'.split(' '),
);

function decoderFor(label: string | undefined): TextDecoder {
  try {
    return new TextDecoder(label === 'ASCII' ? 'utf-8' : label);
  } catch {
    refuse('unknownEncoding', { name: String(label), known: ENCODINGS.join(', ') });
  }
}

export function decode(bytes: Uint8Array, chosen: string | undefined): { text: string; encoding: string } {
  const decoder = decoderFor(chosen ?? analyse(bytes).find(({ name }) => GUESSES.has(name))?.name);
  // Streaming avoids a shortcut in Node 20 that reads Windows-1252 as Latin-1, and so loses € and curly quotes.
  const text = decoder.decode(bytes, { stream: decoder.encoding === 'windows-1252' });
  return { text, encoding: decoder.encoding };
}
