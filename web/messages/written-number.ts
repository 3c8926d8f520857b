export type Mark = '.' | ',';

export interface WrittenNumber {
  /** Where the number is in doubt, its mark is taken as the decimal one. */
  value: number;
  /** The decimal mark that this spelling proves. */
  decimal?: Mark;
  /** The mark of a number such as 1,234, which may set off decimals or thousands. */
  doubt?: Mark;
  /** The text around the number, with # in its place: "$#", "# kg". */
  unit?: string;
}

const LONGEST = 64;
const PARTS = /^([-+]?)([$€£¥] ?)?([-+]?)([\d.,][\d.,' ]*?)(e[-+]?\d+)?( ?[\p{L}%°$€£¥][\p{L}/]{0,9}[23]?)?$/iu;
const GROUPED = /^[1-9]\d{0,2}([., '])(?:\d{2,3}\1)*\d{3}(?:(?!\1)([.,])\d+)?$/;
const UNGROUPED = /^(?:\d+\.?|\d*([.,])\d+)$/;

export const otherMark = (mark: Mark): Mark => (mark === '.' ? ',' : '.');

/** Reads a number as people write it: with either decimal mark, grouped thousands, full-width digits or a unit. */
export function readNumber(text: string): WrittenNumber | undefined {
  if (text.length > LONGEST) return;
  const plain = /[^ -~]/.test(text)
    ? text.normalize('NFKC').replace(/[−–]/, '-').replaceAll('’', "'").replace('。', '.')
    : text;
  // Accountants write −5 as (5) or 5-.
  const parts = PARTS.exec(plain.replace(/^\((.*)\)$|^(.*\d)-$/, '-$1$2'));
  if (!parts) return;
  const [, outerSign, before = '', innerSign, digits, exponent = '', after = ''] = parts;
  const [grouped, ungrouped] = [exponent ? null : GROUPED.exec(digits), UNGROUPED.exec(digits)];
  if (!grouped && !ungrouped) return;

  const bare = ungrouped ? digits : digits.replaceAll(grouped?.[1] ?? '', '');
  const value = Number(outerSign + innerSign + bare.replace(',', '.') + exponent);
  if (!Number.isFinite(value)) return;
  const unit = before || after ? `${before}#${after}` : undefined;
  if (!grouped) return { value, unit, decimal: ungrouped?.[1] as Mark | undefined };
  const [, grouping, decimal] = grouped as string[] as Mark[];
  if (ungrouped) return { value, unit, doubt: grouping };
  return { value, unit, decimal: decimal ?? (/[.,]/.test(grouping) ? otherMark(grouping) : undefined) };
}
