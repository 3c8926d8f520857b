// A column's different values, for a label or a category.
import { firstFew } from '../messages/list.ts';
import { readNumber } from '../messages/written-number.ts';
import { EMPTY, NUMBER, WORD } from './column.ts';
import { limits } from './limits.ts';
import { LISTED, type Remark } from './remarks.ts';
import type { SheetColumn } from './sheet.ts';
import type { Value } from './types.ts';
import { answerOf, fold, tidy } from './words.ts';

export interface Level {
  /** Its commonest spelling. */
  name: string;
  /** Its other spellings. */
  variants: string[];
  count: number;
  /** The index of its first row. */
  first: number;
}

export interface Levels {
  /** Sorted by number, else by code point. */
  levels: Level[];
  /** The index in `levels` of a row's value. */
  levelAt: (row: number) => number;
}

/** Whether a cell is a value of its column: neither missing, nor a word among numbers. */
export function isUsable({ cells, numeric }: SheetColumn, row: number): boolean {
  return numeric ? cells.kinds[row] === NUMBER : cells.kinds[row] !== EMPTY;
}

function byCodePoint(a: string, b: string): number {
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  return (a.codePointAt(i) ?? -1) - (b.codePointAt(i) ?? -1);
}

/** Which spellings mean the same. Case is kept where it is all that differs, as in the genotypes AA, Aa and aa. */
function keysOf(spellings: string[], isLabel: boolean): string[] {
  const keys = spellings.map(fold);
  const answers = keys.flatMap((key) => answerOf(key) ?? []);
  if (isLabel && answers.length === keys.length && new Set(answers).size === 2) return answers;
  return !isLabel && new Set(keys).size === 1 && keys[0].length <= 2 ? spellings : keys;
}

/** The levels among the rows that `keep` marks, or among all. */
export function levelsOf(column: SheetColumn, isLabel: boolean, keep?: Uint8Array): Levels {
  const { kinds, values, words } = column.cells;
  const spellings: { text: string; count: number; first: number; level: number }[] = [];
  const byNumber = new Map<number, (typeof spellings)[number]>();
  const byWord: typeof spellings = new Array(words.length);
  const spellingAt = (row: number) => (kinds[row] === WORD ? byWord[values[row]] : byNumber.get(values[row]));

  for (let row = 0; row < kinds.length; row++) {
    if ((keep && !keep[row]) || !isUsable(column, row)) continue;
    let spelling = spellingAt(row);
    if (!spelling) {
      spelling = { text: column.cells.text(row), count: 0, first: row, level: 0 };
      spellings.push(spelling);
      if (kinds[row] === WORD) byWord[values[row]] = spelling;
      else byNumber.set(values[row], spelling);
    }
    spelling.count++;
  }

  spellings.sort((a, b) => b.count - a.count);
  const keys = keysOf(
    spellings.map(({ text }) => text),
    isLabel,
  );
  const byKey = new Map<string, Level>();
  spellings.forEach(({ text, count, first }, i) => {
    const level = byKey.get(keys[i]) ?? { name: text, variants: [], count: 0, first };
    byKey.set(keys[i], level);
    level.count += count;
    if (text !== level.name && !level.variants.includes(text)) level.variants.push(text);
  });
  const levels = [...byKey.values()].sort((a, b) =>
    column.numeric ? Number(a.name) - Number(b.name) : byCodePoint(a.name, b.name),
  );
  spellings.forEach((spelling, i) => {
    spelling.level = levels.indexOf(byKey.get(keys[i]) as Level);
  });
  return { levels, levelAt: (row) => spellingAt(row)?.level ?? 0 };
}

export function noteSpellings({ title }: SheetColumn, levels: Level[], notes: Remark[]): void {
  for (const { name, variants } of levels.filter((level) => level.variants.length > 0)) {
    notes.push({ code: 'merged', params: { column: title, name, variants: firstFew(variants, LISTED) } });
  }
}

/** A number has one spelling, unless it has a unit: "2.0" is 2, and "2a" is not. */
function plainKey(text: string): string {
  const number = readNumber(text);
  return number && !number.unit ? String(number.value) : fold(text);
}

/** The index of the name that a value stands for, or −1. The closest spelling wins. */
export function indexOfValue(names: readonly string[], value: Value): number {
  const text = tidy(String(value));
  const ways = [String, plainKey, (name: string) => answerOf(fold(name)) ?? name];
  for (const way of ways) {
    const key = way(text);
    const index = names.findIndex((name) => way(name) === key);
    if (index >= 0) return index;
  }
  return -1;
}

/** Names to choose from, for a refusal. */
export const listOf = (names: readonly string[]): string => firstFew(names, limits.classes);
