import type { Client } from '../../../wasm/types/jobs.ts';
import type { GeneratorName, Recipe } from '../../../wasm/types/scene.ts';
import { generatorNames } from '../../../wasm/types/scene.ts';
import { iris, penguins } from './measured.ts';
import { blankData, type Data, withDefaultNames } from './scenario.ts';

/** Data sets that are not generated, and so have no size or noise to set. */
const fixedSets = { penguins, iris, blank: blankData } satisfies Record<string, () => Data>;

export type DatasetName = GeneratorName | keyof typeof fixedSets;
export const datasetNames = [...generatorNames, ...Object.keys(fixedSets)] as DatasetName[];

export type Variation = Omit<Recipe, 'name'>;
export const defaultVariation: Variation = { size: 120, noise: 0.5, seed: 1 };

function isFixed(name: DatasetName): name is keyof typeof fixedSets {
  return name in fixedSets;
}

export async function loadDataset(client: Client, name: DatasetName, variation?: Partial<Variation>): Promise<Data> {
  if (isFixed(name)) return fixedSets[name]();
  const recipe = { ...defaultVariation, ...variation, name };
  const rows = await client.request('generate', recipe, { priority: 'run' });
  return { ...withDefaultNames(rows), dataset: name, recipe };
}
