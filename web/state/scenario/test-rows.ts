import { withOriginal } from './columns.ts';
import { rowIdsOf } from './points.ts';
import {
  type Data,
  type LabProblem,
  type LabSettings,
  problemOf,
  type Scenario,
  sameSplit,
  withSettings,
} from './scenario.ts';

/** Whether the test rows were chosen by a file or a column, and not drawn. */
export const hasChosenTestRows = ({ data, settings }: Pick<Scenario, 'data' | 'settings'>): boolean =>
  !!data.test && settings.testFraction === 0;

/** `data` is the scenario's table with test rows of its own. */
export function withChosenTestRows(scenario: Scenario, data: Data): Scenario {
  return { ...withSettings(scenario, { testFraction: 0 }), data };
}

const undividedRows = new WeakMap<Data, Data>();

/** A pin's problem. Chosen test rows serve every pin, but a draw that an edit has frozen only those that made it. */
export function pinnedProblem(present: LabProblem, pin: LabSettings): LabProblem {
  const { data } = present;
  if (!data.test || hasChosenTestRows(present) || sameSplit(pin, present.settings)) return problemOf(data, pin);
  const { test, ...undivided } = data;
  if (!undividedRows.has(data)) undividedRows.set(data, undivided);
  return problemOf(undividedRows.get(data) as Data, pin);
}

export function withTestShare(scenario: Scenario, testFraction: number): Scenario {
  const data = scenario.data.test ? withOriginal(scenario.data, ({ test, ...undivided }) => undivided) : scenario.data;
  return withSettings({ ...scenario, data }, { testFraction });
}

/**
 * Carries the test rows of some data over to an edit of it, where a fresh draw would deal them all anew.
 * An added row is held out whenever that brings its class nearer to the `share`.
 */
export function withTestRowsKept(edited: Data, before: Data, heldOut: Uint8Array, share: number): Data {
  const [ids, idsBefore] = [rowIdsOf(edited), rowIdsOf(before)];
  const test = new Uint8Array(ids.length);
  const lacking = new Float64Array(edited.classes.length);
  // Edits never reorder rows, so the ids ascend.
  for (let row = 0, old = 0; row < ids.length; row += 1) {
    while (idsBefore[old] < ids[row]) old += 1;
    const label = edited.y[row];
    lacking[label] += share;
    test[row] = idsBefore[old] === ids[row] ? heldOut[old] : Number(share > 0 && lacking[label] > 0.5);
    lacking[label] -= test[row];
  }
  return { ...edited, test };
}
