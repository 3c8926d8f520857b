// Decides what kind of thing each column holds.
import { type Column, EMPTY, MOST_WORDS, NUMBER, WORD } from './column.ts';
import { MAY_NAME_AN_ID, NAMES_A_DATE, NAMES_A_MEASURE, NAMES_AN_ID, wordsOf } from './headers.ts';
import { fold, isDate } from './words.ts';

/** Numbers and categories are used unless the user says otherwise. The rest are left out. */
export type Kind = 'number' | 'category' | 'id' | 'counter' | 'date' | 'text' | 'empty';

export interface Profile {
  kind: Kind;
  /** Whether the column holds numbers, so that any word in it is a stray. */
  numeric: boolean;
  whole: boolean;
  /** Whether the numbers could be counts: whole, none below 0, and not all 0. */
  counts: boolean;
  /** The number of different values, counted up to a few thousand. */
  distinct: number;
  /** The number of cells that are not missing. */
  filled: number;
}

export const isOrdinary = ({ kind }: Profile): boolean => kind === 'number' || kind === 'category';

interface Place {
  isFirst: boolean;
  hasHeader: boolean;
  columnCount: number;
}

/** Past this, a column of words is names or prose rather than categories. */
const MOST_CATEGORIES = 100;

function census({ kinds, values, words }: Column) {
  const numbers = new Set<number>();
  const wordCounts = new Int32Array(words.length);
  let [numberCount, compared, filled, least, most, whole] = [0, 0, 0, Infinity, -Infinity, true];
  for (let row = 0; row < kinds.length; row++) {
    if (kinds[row] === EMPTY) continue;
    filled++;
    const value = values[row];
    if (kinds[row] === WORD) wordCounts[value]++;
    if (kinds[row] !== NUMBER) continue;
    numberCount++;
    least = Math.min(least, value);
    most = Math.max(most, value);
    whole &&= Number.isInteger(value);
    if (numbers.size < MOST_WORDS) {
      numbers.add(value);
      compared++;
    }
  }
  const present = words.filter((_, i) => wordCounts[i] > 0);
  const keys = new Set(present.map(fold));
  return { numbers, numberCount, uniqueness: numbers.size / compared, filled, least, most, whole, present, keys };
}

/** A few words among measurements are strays. Among a few whole numbers, as in 0, 1, 2, 3+, they are a category. */
function isNumeric({ numbers, numberCount, filled, whole, keys }: ReturnType<typeof census>): boolean {
  const wordCount = filled - numberCount;
  if (numbers.size > 10 || !whole) return wordCount <= 0.1 * filled || (keys.size <= 3 && numbers.size > keys.size);
  return numberCount > wordCount && wordCount <= Math.max(1, 0.02 * filled);
}

export function profile(column: Column, name: string, place: Place): Profile {
  const found = census(column);
  const { numbers, numberCount, uniqueness, filled, least, most, whole, present, keys } = found;
  const numeric = isNumeric(found);
  const distinct = numbers.size + (numeric ? 0 : keys.size);
  const words = wordsOf(name);

  function kind(): Kind {
    if (filled === 0) return 'empty';
    const unique = numeric ? whole && uniqueness > 0.9 : distinct > 0.9 * Math.min(filled, MOST_WORDS);
    const unnamed = place.isFirst && name === '';
    if (NAMES_AN_ID.test(words) && distinct > 2 && (whole || !numeric)) return 'id';
    if (unique && (MAY_NAME_AN_ID.test(words) || (unnamed && place.hasHeader))) return 'id';
    if (!numeric) {
      if (present.filter(isDate).length > 0.7 * present.length && numberCount < filled / 2) return 'date';
      return distinct > MOST_CATEGORIES || (distinct > 3 && distinct > 0.6 * filled) ? 'text' : 'category';
    }
    if (NAMES_A_DATE.test(words) && least > 10_000) return 'date';
    // R calls its row numbers X, but a small x is a coordinate.
    if (!unique || name === 'x' || NAMES_A_MEASURE.test(words)) return 'number';
    // Row numbers, perhaps shuffled or with a few rows gone; or the long serial numbers that open a file with no names.
    const gaps = most - least + 1 - numberCount;
    const allowedGaps = (least === 0 || least === 1) && filled >= 12 ? 0.2 * filled : 0;
    // A few points typed by hand often run 1, 2, 3 too, so a short count must stand before two other features.
    const isLongEnough = filled >= 12 || (place.isFirst && least <= 1 && filled >= 4 && place.columnCount >= 4);
    const counting = uniqueness === 1 && gaps <= allowedGaps && isLongEnough;
    return counting || (unnamed && filled >= 20 && least > 1000 && most > 1e6) ? 'counter' : 'number';
  }

  return { kind: kind(), numeric, whole, counts: numeric && whole && least >= 0 && most > 0, distinct, filled };
}
