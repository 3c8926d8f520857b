// What the words in cells mean.
import type { Cell } from './types.ts';

const LONGEST = 200;

/** A cell's text without padding, control characters or the quotes that a space after the separator leaves on. */
export function tidy(cell: Cell): string {
  const text = String(cell).trim().slice(0, LONGEST);
  return text
    .replace(/^(["'])(.*)\1$/, '$2')
    .replace(/[\s\p{Cc}\u200b]+/gu, ' ')
    .trim()
    .normalize();
}

/** What is left of a word when letter case, width and a closing full stop are ignored. */
export function fold(word: string): string {
  return word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=.)[.。]$/, '');
}

export const isBlank = (cell: Cell): boolean => typeof cell === 'string' && cell.trim() === '';

/** "None" and "unknown" are not here, since they are often categories. */
export const isMissing = (word: string): boolean =>
  /^(|n\/?a|n\.a\.?|<na>|-?nan|null|\?+|[.*]|\\n|#(n\/a|(div\/0|value|ref|num|null)!|name\?)|缺失)$/i.test(word);

/** A dash marks a gap, unless the column also has plus signs. */
export const isDash = (word: string): boolean => /^[-−–—]+$/.test(word);

const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?';
const DATE = new RegExp(
  `^([a-z]{3,9},? )?(${[
    '\\d{1,4} ?[-/.] ?\\d\\d? ?[-/.] ?\\d{1,4}',
    '(19|20)\\d\\d([-/](0?\\d|1[012])$|[- ]?q[1-4]|\\d{4}t\\d)',
    '\\d\\d?/(19|20)\\d\\d$',
    `\\d\\d?(st|nd|rd|th|\\.)?[- /]?${MONTH}([- /,]*\\d|$)`,
    `${MONTH}[- /]\\d`,
    '\\d{2,4} ?年 ?\\d\\d? ?月',
    '\\d\\d? ?月 ?\\d\\d? ?[日号]',
    '\\d\\d?:\\d\\d',
  ].join('|')})`,
  'i',
);

export const isDate = (word: string): boolean => DATE.test(word);

export const isTotal = (word: string): boolean =>
  /^((grand |sub)?totals?|sum|mean|average|avg|summe|gesamt|合[计計]|[总總][计計和]|小[计計]|平均值?)[:：]?$/i.test(
    word,
  );

const YES = /^(1|y|yes|t|true|是|真|ja|oui|s[ií]|sim|да|はい|예)$/;
const NO = /^(0|n|no|f|false|否|不是|假|nein|non|não|nee|нет|いいえ|아니[오요])$/;

/** "yes" or "no" for any way of writing them; undefined for other folded words. */
export function answerOf(key: string): string | undefined {
  return YES.test(key) ? 'yes' : NO.test(key) ? 'no' : undefined;
}

const POSITIVE =
  /(^|[^a-z])(\+|✓|pos(itive)?|yes|true|pass(ed)?|success(ful)?|present|good|w[io]n|up|high|on|(admit|accept|approv|surviv|purchas|default|churn|infect|diseas)\w*|bought|spam|fraud\w*|malignant|cancer|sick|ill|abnormal|case|bestanden|réussi|admis|aprobado)([^a-z]|$)|[好有对對阳陽恶惡正高]|及格|合格|通[过過]|成功|[录錄]取|患病|存活|流失/;
const NEGATIVE =
  /(^|[^a-z])(neg(ative)?|false|fail\w*|absent|bad|los[est]+|down|low|off|(reject|den[iy]|declin)\w*|ham|legit\w*|benign|healthy|normal|control|other|stay\w*|retained|existing)([^a-z]|$)|^[-−✗]$|[坏壞差错錯阴陰负負反低]|良性|正常|健康|失[败敗]|拒[绝絕]/;
const NEGATED = /(^|[^a-z])(not?|non|none|never|without|nicht|kein)([^a-z]|$)|n't|^[不未非无無没沒]/;

/** How much a folded class name sounds like "the thing happened", beside the other class's name. */
export function positivity(key: string, other: string): number {
  const answer = answerOf(key);
  if (answer) return answer === 'yes' ? 4 : -4;
  if (NEGATED.test(key)) return -3;
  if (NEGATIVE.test(key)) return -2;
  if (POSITIVE.test(key)) return 2;
  return key.replace(/^(un|no[nt]?|dis|i[nmlr])/, '') === other ? -1 : 0;
}
