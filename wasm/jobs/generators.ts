import { count, oneOf, wholeNumber } from '../settings.ts';
import { limits } from '../types/limits.ts';
import type { Dataset } from '../types/problem.ts';
import { generatorNames, type Recipe } from '../types/scene.ts';
import { finish, type Steps, type Workspace } from '../workspace.ts';

export function* generate(workspace: Workspace, { name, size, noise, seed }: Recipe): Steps<Dataset> {
  const { Shape } = workspace.core;
  const shape = Shape[oneOf(generatorNames, name, 'name').replace('-', '_') as keyof typeof Shape];
  const rows = count(size, 'size', 2, limits.rows);
  const generator = workspace.own(new workspace.core.Generator(shape, rows, noise, wholeNumber(seed, 'seed')));
  yield* finish(generator);
  return { x: generator.x(), y: generator.y(), featureCount: 2 };
}

export function* spray({ core }: Workspace, { seed, count }: { seed: number; count: number }): Steps<Float64Array> {
  yield;
  return core.spray(seed, count);
}
