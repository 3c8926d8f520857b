import type { Lab } from '../lab/lab.ts';
import { type Data, openingSettings, problemOf, type Scenario, withNewData, withView } from '../scenario/scenario.ts';
import type { Table } from '../table/types.ts';
import { sources } from './source.ts';

const sampledRows = 200;

/** The first two features that are more than a yes or no, since those spread the points out. */
function bestAxes({ x, y, featureCount }: Data): [number, number] {
  const length = Math.min(y.length, sampledRows);
  const stride = Math.floor(y.length / length) * featureCount;
  const isFlat = (feature: number) =>
    Number(new Set(Array.from({ length }, (_, i) => x[i * stride + feature])).size <= 2);
  const [across, up] = [...Array(featureCount).keys()].sort((a, b) => isFlat(a) - isFlat(b));
  return [across, up ?? 1];
}

/** The scenario that a table starts with: the plain model, at an α and a count that converge. Locked settings stay. */
export async function scenarioFor(lab: Lab, table: Table, name: string, label: string): Promise<Scenario> {
  const { notes, ...rows } = table;
  const data = { ...rows, label, featureCount: rows.features.length };
  const scenario = withNewData(lab.scenario, data);
  const plain = lab.allows('settings') ? openingSettings : scenario.settings;
  const suggested = await lab.client.request('suggest', problemOf(data, plain), { priority: 'run' });
  const { alpha, iterations, standardize } = { ...plain, ...suggested };
  const settings = {
    ...plain,
    alpha: lab.allows('alpha') ? alpha : lab.settings.alpha,
    iterations: lab.allows('iterations') ? iterations : lab.settings.iterations,
    standardize: lab.allows('settings') ? standardize : plain.standardize,
  };
  sources.set(data.features, { name, notes, standardized: settings.standardize && !plain.standardize });
  return withView({ ...scenario, settings }, { axes: bestAxes(data) });
}
