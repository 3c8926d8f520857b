// Only chardet's recognisers of Unicode and East Asian text: those of single-byte encodings are two thirds of its size.
import type { Context } from 'chardet/lib/encoding/index.js';
import { big5, euc_kr, gb_18030, sjis } from 'chardet/lib/encoding/mbcs.js';
import { UTF_16BE, UTF_16LE } from 'chardet/lib/encoding/unicode.js';
import { ENCODINGS } from './encodings.ts';
import { refuse } from './remarks.ts';

const SAMPLE = 16_384;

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
  const context = { rawInput: sample, rawLen: sample.length } as Context;
  const recognisers = [UTF_16LE, UTF_16BE, gb_18030, big5, euc_kr, sjis];
  const [little, big, gbk, traditional, korean, japanese] = recognisers.map(
    (Recogniser) => new Recogniser().match(context)?.confidence ?? 0,
  );
  if (Math.max(little, big) >= 80) return little > big ? 'utf-16le' : 'utf-16be';
  const asUtf8 = new TextDecoder().decode(sample);
  const faults = asUtf8.split('\ufffd').length - 1;
  if (10 * faults <= asUtf8.replace(/[\0-~\ufffd]/g, '').length) return 'utf-8';

  // Accents stand alone among plain letters, whereas other scripts come in runs.
  const shape = Array.from(sample, (byte) => (byte > 127 ? 'x' : byte > 64 ? 'a' : '.')).join('');
  if (!/xxx|xaxaxa|(^|\.)xx/.test(shape) && Math.max(traditional, japanese) <= 50) return 'windows-1252';
  // A few words give little to go on, so Chinese starts ahead. Everyday GBK is valid EUC-KR too, and Big5 seldom is.
  const scores = Object.entries({
    [/xxx/.test(shape) ? 'windows-1251' : 'windows-1252']: 11,
    big5: traditional && traditional + 35,
    gb18030: gbk && gbk + 35 + Math.sign(korean),
    'euc-kr': korean,
    shift_jis: japanese,
  });
  return scores.sort((a, b) => b[1] - a[1])[0][0];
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
