import type * as Bound from '../../build/wasm/logit.js';
import { objectiveSettings } from '../settings.ts';
import { columnsOf, toCoreColumn } from '../terms.ts';
import type { Apart, Cause } from '../types/fit.ts';
import type { Problem } from '../types/problem.ts';
import { finish, type Steps, type Workspace } from '../workspace.ts';

/** What stands apart in a finished fit, and why. */
export function* apart(workspace: Workspace, problem: Problem, fit: Bound.Fit): Steps<Apart | null> {
  const rows = fit.apart();
  if (rows.length === 0) return null;
  const design = yield* workspace.design(problem);
  const columns = columnsOf(problem.data);
  const start = () => new workspace.core.Causes(design, fit, columns.map(toCoreColumn));
  const place = { kind: 'causes', problem, dependsOn: objectiveSettings };
  const search = yield* finish(workspace.cached(place, start, [design, fit]));

  const toCause = ({ column, level, least, most, top, label, rows }: Bound.Cause): Cause => {
    const { name, levels, baseline = levels?.[0] } = columns[column];
    const found = { column, name, label, rows };
    if (levels) return { ...found, relation: 'level', level: levels[level], baseline: levels[level] === baseline };
    if (least === most) return { ...found, relation: '=', value: least };
    return top ? { ...found, relation: '≥', value: least } : { ...found, relation: '≤', value: most };
  };
  const causes = search.causes().map(toCause);
  const covered = columns.map(() => 0);
  for (const cause of causes) covered[cause.column] += cause.rows;
  return {
    rows,
    count: rows.reduce((sum, flag) => sum + flag, 0),
    causes: causes.sort((a, b) => b.rows - a.rows),
    explained: search.explained(),
    giveaways: covered.flatMap((count, column) => (count === design.trainingRows() ? [column] : [])),
    classes: Array.from({ length: design.classCount() }, (_, k) => [...fit.classesApartFrom(k)]),
  };
}
