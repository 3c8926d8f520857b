import { extent, max, median } from 'd3-array';
import { html, nothing, svg } from 'lit';
import type { Coefficient } from './summary.ts';

/** Draws each of these weights on one scale, as a dot on its interval. A dot is hollow where the interval holds 0. */
export function intervalPlots(coefficients: Coefficient[]): (coefficient: Coefficient) => unknown {
  const drawn = coefficients.filter(({ estimable, weight }) => estimable && Number.isFinite(weight));
  const ends = drawn.flatMap(({ interval, weight }) => interval ?? [weight]);
  // One wild interval runs off the edge, sooner than shrink all the others to dots.
  const reach = 3 * Math.max(max(drawn, ({ weight }) => Math.abs(weight)) ?? 0, median(ends, Math.abs) ?? 0);
  const within = (value: number) => Math.max(-reach, Math.min(reach, value));
  const [least = 0, most = 0] = extent([0, ...ends.map(within)]);
  const across = (value: number) => `${(100 * (within(value) - least)) / (most - least || 1)}%`;
  return (coefficient) => {
    if (!drawn.includes(coefficient)) return nothing;
    const { weight, interval } = coefficient;
    const [from, to] = interval ?? [0, weight];
    const kind = !interval ? 'stem' : from <= 0 && to >= 0 ? 'doubtful' : '';
    return html`<svg class="interval-plot ${kind}" aria-hidden="true">${svg`
      <line class="zero" x1=${across(0)} x2=${across(0)} y1="0" y2="100%" />
      <line x1=${across(from)} x2=${across(to)} y1="50%" y2="50%" />
      <circle cx=${across(weight)} cy="50%" r="0.24em" />`}</svg>`;
  };
}
