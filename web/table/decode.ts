import { analyse } from 'chardet';
import { ENCODINGS } from './encodings.ts';
import { refuse } from './remarks.ts';

const SAMPLE = 16_384;

/** A few words give chardet little to go on, so the Chinese encodings, which it needs most text for, start ahead. */
const HEAD_START: Record<string, number> = { GB18030: 35, Big5: 35 };

/** The lines around the first byte that is not plain ASCII. Digits alone tell chardet nothing. */
function tellingSample(bytes: Uint8Array): Uint8Array {
  let first = 0;
  while (first < bytes.length && bytes[first] > 0 && bytes[first] < 128) first++;
  if (first === bytes.length) return bytes.subarray(0, 0);
  const sample = bytes.subarray(Math.max(0, first - 64), first + SAMPLE);
  return sample.length < SAMPLE ? sample : sample.subarray(0, sample.lastIndexOf(10) + 1 || undefined);
}

function detect(bytes: Uint8Array): string {
  const sample = tellingSample(bytes);
  const matches = analyse(sample).filter(({ name }) => !/ASCII|2022|UTF-32/.test(name));
  const unicode = matches.find(({ name, confidence }) => name.startsWith('UTF') && confidence >= 80);
  if (unicode || sample.every((byte) => byte < 128)) return unicode?.name ?? 'utf-8';
  // Everyday GBK text is valid EUC too, and Big5 seldom is, which breaks a tie between them.
  const isEuc = matches.some(({ name }) => name === 'EUC-KR');
  const score = ({ name, confidence }: (typeof matches)[number]) =>
    confidence + (HEAD_START[name] ?? 0) + Number(name === 'GB18030' && isEuc);
  const [best] = matches.sort((a, b) => score(b) - score(a));
  // Accents stand alone among plain letters, whereas other scripts come in runs.
  const hasRun = /xxx|xaxaxa|(^|\.)xx/.test(
    Array.from(sample, (byte) => (byte > 127 ? 'x' : byte > 64 ? 'a' : '.')).join(''),
  );
  return best && (hasRun || (/Big5|JIS/.test(best.name) && best.confidence > 50)) ? best.name : 'windows-1252';
}

export function decode(bytes: Uint8Array, chosen: string | undefined): { text: string; encoding: string } {
  const label = chosen ?? detect(bytes);
  let decoder: TextDecoder;
  try {
    decoder = new TextDecoder(label);
  } catch {
    refuse('unknownEncoding', { name: label, known: ENCODINGS.join(', ') });
  }
  // Streaming avoids a shortcut in Node 20 that reads Windows-1252 as Latin-1, and so loses € and curly quotes.
  const text = decoder.decode(bytes, { stream: decoder.encoding === 'windows-1252' });
  return { text, encoding: decoder.encoding };
}
