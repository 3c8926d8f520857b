// The label's values into classes.
import { indexOfValue, type Level, listOf } from './levels.ts';
import { type Remark, refuse } from './remarks.ts';
import type { Roles } from './types.ts';
import { fold, positivity } from './words.ts';

/** Between the values that make up one class, in its name. */
const JOINER = ' / ';

/** What a class may be called in a file: its name, or any value that went into it. */
export const valuesOfClass = (name: string): string[] => [name, ...name.split(JOINER)];

/** Of two numbers the larger. Of two words, the one that says that something happened, or else the later. */
function guessPositive([first, second]: Level[], numeric: boolean): Level {
  if (numeric) return second;
  const [a, b] = [fold(first.name), fold(second.name)];
  const lead = positivity(a, b) - positivity(b, a);
  return lead > 0 || (lead === 0 && a > b) ? first : second;
}

function findLevels(levels: Level[], chosen: NonNullable<Roles['positive']>): Level[] {
  const names = levels.map(({ name }) => name);
  return [chosen]
    .flat()
    .map(
      (value) =>
        levels[indexOfValue(names, value)] ?? refuse('unknownClass', { name: String(value), known: listOf(names) }),
    );
}

/** Names the classes, and gives the class of each of the label's levels. */
export function makeClasses(levels: Level[], numeric: boolean, chosen: Roles['positive'], notes: Remark[]) {
  if (chosen === undefined && levels.length > 2) {
    return { classes: levels.map(({ name }) => name), classOf: [...levels.keys()] };
  }
  const positives = chosen === undefined ? [guessPositive(levels, numeric)] : findLevels(levels, chosen);
  const classOf = levels.map((level) => Number(positives.includes(level)));
  const [negative, positive] = [0, 1].map((k) =>
    levels.flatMap(({ name }, i) => (classOf[i] === k ? name : [])).join(JOINER),
  );
  if (!negative || !positive) refuse('allOneSide', {});
  if (chosen === undefined) notes.push({ code: 'positive', params: { positive, negative } });
  return { classes: [negative, positive], classOf };
}
