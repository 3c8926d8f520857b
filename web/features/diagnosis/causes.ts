// Why a table's rows are separated, in the words of its own columns.
import type { Apart, Cause } from '../../../wasm/types/fit.ts';
import type { Lab } from '../../state/lab.ts';
import type { Data } from '../../state/scenario/scenario.ts';
import { brief, count } from '../../ui/text/numbers.ts';

/** Such as "All 13 rows with NV = 1 have HG = 1." */
export function describeCause(lab: Lab, { label, classes }: Data, cause: Cause): string {
  const condition = cause.relation === 'level' ? `= ${cause.level}` : `${cause.relation} ${brief(cause.value)}`;
  return lab.words.diagnosis.cause({
    rows: count(cause.rows),
    condition: `${cause.name} ${condition}`,
    outcome: `${label} = ${classes[cause.label]}`,
  });
}

/** The one thing to say first. Undefined where only several columns together set rows apart. */
export function chiefCause(lab: Lab, data: Data, { causes, giveaways, classes }: Apart): string | undefined {
  const words = lab.words.diagnosis;
  const giveaway = causes.find(({ column }) => giveaways.includes(column));
  if (giveaway) return words.giveaway({ name: giveaway.name });
  if (data.classes.length > 2) {
    const alone = data.classes.filter((_, label) => classes[label].length === data.classes.length - 1);
    const first = classes.findIndex((others) => others.length > 0);
    const list = (names: string[]) => new Intl.ListFormat(lab.language.value).format(names);
    if (alone.length > 0) return words.classesApart({ names: list(alone), count: alone.length });
    if (first >= 0)
      return words.classApartFrom({
        name: data.classes[first],
        others: list(classes[first].map((label) => data.classes[label])),
      });
  }
  return causes[0] && describeCause(lab, data, causes[0]);
}
