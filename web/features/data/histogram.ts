import { extent, max, range, sum } from 'd3-array';
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Lab } from '../../state/lab.ts';
import { classColour } from '../../state/palette.ts';
import { brief } from '../../ui/text/numbers.ts';

const mostBars = 14;

/** For each bar, its rows of each class. Few whole numbers, and the levels of a category, get a bar each. */
export function barsOf(values: Float64Array, labels: Uint8Array, classes: number, levels = 0): number[][] {
  const [least = 0, most = 0] = levels ? [0, levels - 1] : extent(values);
  const isCounted = levels > 0 || (most - least < mostBars && values.every((value) => !(value % 1)));
  const count = isCounted ? most - least + 1 : mostBars;
  const bars = range(count).map(() => Array<number>(classes).fill(0));
  values.forEach((value, row) => {
    const share = (value / 2 - least / 2) / (most / 2 - least / 2 || 1);
    if (!Number.isNaN(value))
      bars[isCounted ? value - least : Math.min(count - 1, Math.floor(share * count))][labels[row]] += 1;
  });
  return bars;
}

/** How a column's values spread, with the classes stacked. */
export function histogram(
  lab: Lab,
  values: Float64Array | null,
  levels?: readonly string[],
): TemplateResult | typeof nothing {
  if (!values) return nothing;
  const bars = barsOf(values, lab.data.y, lab.data.classes.length, levels?.length);
  const tallest = max(bars, (bar) => sum(bar)) || 1;
  // A rare value must still be seen.
  const heightOf = (rows: number) => rows && Math.max(rows / tallest, 0.03);
  const piece = (bar: number[], at: number) =>
    bar.map((rows, label) => {
      const top = 1 - sum(bar.slice(0, label + 1), heightOf);
      return rows
        ? svg`<rect x=${at + 0.08} y=${top} width="0.84" height=${heightOf(rows)} fill=${classColour(lab.palette.value, label)} />`
        : nothing;
    });
  const [least = 0, most = 0] = extent(values);
  const label = levels
    ? lab.words.data.levelCount({ count: levels.length })
    : lab.words.data.spread({ least: brief(least), most: brief(most) });
  return html`<svg class="histogram" viewBox="0 0 ${bars.length} 1" preserveAspectRatio="none" role="img" aria-label=${label}><title>${label}</title>${bars.map(piece)}</svg>`;
}
