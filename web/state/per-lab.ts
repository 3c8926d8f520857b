import type { Lab } from './lab.ts';

/** State that belongs to one feature: each playground gets its own, made when it is first asked for. */
export function perLab<State>(make: (lab: Lab) => State): (lab: Lab) => State {
  const states = new WeakMap<Lab, State>();
  return (lab) => {
    if (!states.has(lab)) states.set(lab, make(lab));
    return states.get(lab) as State;
  };
}
