// Where only some of a table's rows stand apart, the plot lights them.
import { isTable } from '../../state/scenario/scenario.ts';
import { layers } from '../plot/index.ts';

/** A light on most of the rows would point at none. */
const mostLit = 0.25;

layers.push({
  paintBeneath(lab, { outcome }, placement) {
    const { data } = outcome.problem;
    if (!isTable(data) || !lab.shows('diagnosis') || !placement.hasRows) return;
    const fitted = lab.insights.fitted.value;
    const apart = !lab.insights.fitted.stale && fitted?.objective.data === data && fitted.fit.apart;
    if (!apart || apart.count > mostLit * data.y.length) return;
    const { context, palette } = placement.axes.surface;
    context.fillStyle = `${palette.theme.warn}44`;
    context.beginPath();
    for (const rows of [...placement.piles, ...placement.lone.map((row) => [row])]) {
      if (!rows.some((row) => apart.rows[row])) continue;
      const [x, y] = placement.pixelOf(rows[0]);
      const radius = (rows.length > 1 ? placement.radiusFor(rows.length) : placement.radius) + 5;
      context.moveTo(x + radius, y);
      context.arc(x, y, radius, 0, 2 * Math.PI);
    }
    context.fill();
  },
});
