import type { Lab } from './lab.ts';
import { perLab } from './per-lab.ts';
import type { Data } from './scenario/scenario.ts';

/** State that belongs to the data on screen: it outlasts edits and closed tabs, and other data gets its own. */
export function perData<State>(make: (lab: Lab) => State): (lab: Lab) => State {
  const statesOf = perLab(() => new WeakMap<Data['features'], State>());
  return (lab) => {
    const [states, features] = [statesOf(lab), lab.features];
    if (!states.has(features)) states.set(features, make(lab));
    return states.get(features) as State;
  };
}
