import { firstFew } from '../messages/list.ts';
import { readNumber } from '../messages/written-number.ts';
import type { Level } from './levels.ts';
import { type Remark, refuse } from './remarks.ts';
import { fold, positivity, tidy } from './words.ts';

/** Of two numbers the larger. Of two words, the one that says that something happened, or else the later. */
function guessPositive([first, second]: Level[], numeric: boolean): Level {
  if (numeric) return second;
  const [a, b] = [fold(first.name), fold(second.name)];
  const lead = positivity(a, b) - positivity(b, a);
  return lead > 0 || (lead === 0 && a > b) ? first : second;
}

function findLevel(levels: Level[], value: string | number): Level {
  const text = tidy(value);
  const keys = [fold(text), String(readNumber(text)?.value)];
  const level = levels.find(({ name, variants }) => [name, ...variants].some((each) => keys.includes(fold(each))));
  const known = firstFew(
    levels.map(({ name }) => name),
    20,
  );
  return level ?? refuse('unknownClass', { name: text, known });
}

/** Names the classes, and gives the class of each of the label's levels. */
export function makeClasses(levels: Level[], numeric: boolean, chosen: string | number | undefined, notes: Remark[]) {
  if (chosen === undefined && levels.length > 2) {
    return { classes: levels.map(({ name }) => name), classOf: [...levels.keys()] };
  }
  const positive = chosen === undefined ? guessPositive(levels, numeric) : findLevel(levels, chosen);
  const negative = levels.flatMap((level) => (level === positive ? [] : level.name)).join(' / ');
  if (chosen === undefined) notes.push({ code: 'positive', params: { positive: positive.name, negative } });
  return { classes: [negative, positive.name], classOf: levels.map((level) => Number(level === positive)) };
}
