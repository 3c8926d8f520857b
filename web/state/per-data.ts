import type { Lab } from './lab.ts';
import { perLab } from './per-lab.ts';

/** State that belongs to the data on screen: it outlasts edits and closed tabs, and other data gets its own. */
export function perData<State>(make: (lab: Lab) => State): (lab: Lab) => State {
  const statesOf = perLab(() => new WeakMap<object, State>());
  return (lab) => {
    const [states, identity] = [statesOf(lab), lab.dataIdentity];
    if (!states.has(identity)) states.set(identity, make(lab));
    return states.get(identity) as State;
  };
}
