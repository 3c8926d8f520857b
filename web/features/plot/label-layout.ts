// Finds room for words on a plot, clear of its marks and of one another.
import { pairs, range, sort } from 'd3-array';
import type { Size } from '../../state/scenario/viewport.ts';
import { type Axes, apart, type Pixel } from '../../ui/canvas/axes.ts';

/** Somewhere that a label might stand. */
export interface Site {
  /** The middle of the label's left edge, of its right edge, or of all of it. */
  at: Pixel;
  align: 'start' | 'middle' | 'end';
  /** A line from there towards one of the label's targets. */
  leader?: { target: number; aim: Pixel; end: Pixel };
}

interface Shape extends Size {
  holdsAt?: (pixel: Pixel) => boolean;
}

export type Box = [left: number, top: number, right: number, bottom: number];

/** Pixels between a label and the nearest mark's centre. */
const clearance = 6;
/** So many free sites are compared. */
const shortlist = 24;
const leaderLengths = [16, 34, 56, 84];
/** Level first, then rising and falling. */
const leaderAngles = [0, 0.6, -0.6].flatMap((angle) => [Math.PI - angle, angle]);

/** Pixels about `gap` apart along a line. */
export function along(line: Pixel[], gap: number): Pixel[] {
  return pairs(line).flatMap(([from, to]) =>
    range(0, 1, gap / Math.max(gap, apart(from, to))).map(
      (share): Pixel => [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])],
    ),
  );
}

/** Sites around each target, those with short leaders first. A leader stops `gap` short of its target. */
export function* callouts(targets: Pixel[], gap: number): Generator<Site> {
  for (const length of leaderLengths) {
    for (const [target, aim] of targets.entries()) {
      for (const angle of leaderAngles) {
        const out = (by: number): Pixel => [aim[0] + by * Math.cos(angle), aim[1] - by * Math.sin(angle)];
        const align = Math.cos(angle) > 0 ? 'start' : 'end';
        yield { at: out(gap + length), align, leader: { target, aim, end: out(gap) } };
      }
    }
  }
}

/** A site, moved along with what it points at. It has no successor if that has gone. */
export function follow(site: Site, targets: Pixel[] = []): Site | undefined {
  const { leader } = site;
  if (!leader) return site;
  const aim = targets.at(leader.target);
  if (!aim) return undefined;
  const moved = ([x, y]: Pixel): Pixel => [x + aim[0] - leader.aim[0], y + aim[1] - leader.aim[1]];
  return { ...site, at: moved(site.at), leader: { ...leader, aim, end: moved(leader.end) } };
}

function boxAt({ at: [x, y], align }: Site, { width, height }: Size): Box {
  const left = x - width * { start: 0, middle: 0.5, end: 1 }[align];
  return [left, y - height / 2, left + width, y + height / 2];
}

const nears = ([left, top, right, bottom]: Box, [x, y]: Pixel, by: number) =>
  x > left - by && x < right + by && y > top - by && y < bottom + by;

const overlap = (a: Box, b: Box) => a[0] < b[2] + 8 && b[0] < a[2] + 8 && a[1] < b[3] + 6 && b[1] < a[3] + 6;

/** The room that is left on a plot, as labels take their places one by one. */
export class Room {
  readonly #axes: Axes;
  readonly #marks: Pixel[];
  readonly #faintMarks: Pixel[];
  readonly #taken: Box[];

  /** A label may cross faint marks, but only for want of a better site. */
  constructor(axes: Axes, marks: Pixel[], faintMarks: Pixel[], taken: Box[]) {
    this.#axes = axes;
    this.#marks = marks;
    this.#faintMarks = faintMarks;
    this.#taken = taken;
  }

  /** A label stays at its former site while that is free, and then moves as little as it can. */
  take(sites: Iterable<Site>, shape: Shape, former?: Site): Site | undefined {
    const inOrder = () => (former ? sort(sites, ({ at }) => apart(at, former.at)) : sites);
    const site = former && this.#isFree(former, shape) ? former : this.#best(inOrder(), shape);
    if (site) this.#taken.push(boxAt(site, shape));
    if (site?.leader) this.#marks.push(...along([site.at, site.leader.end], clearance));
    return site;
  }

  #best(sites: Iterable<Site>, shape: Shape): Site | undefined {
    const free: Site[] = [];
    for (const site of sites) if (this.#isFree(site, shape) && free.push(site) === shortlist) break;
    const isClear = (box: Box) => !this.#faintMarks.some((mark) => nears(box, mark, 3));
    return free.find((site) => isClear(boxAt(site, shape))) ?? free[0];
  }

  #isFree(site: Site, shape: Shape): boolean {
    const box = boxAt(site, shape);
    const [left, top, right, bottom] = box;
    const axes = this.#axes;
    if (!axes.contains([left - 3, top - 2]) || !axes.contains([right + 3, bottom + 2])) return false;
    if (shape.holdsAt?.(site.at) === false || this.#taken.some((other) => overlap(box, other))) return false;
    if (this.#marks.some((mark) => nears(box, mark, clearance))) return false;
    const leader = site.leader ? along([site.at, site.leader.end], clearance) : [];
    const isBlocked = (pixel: Pixel) =>
      this.#taken.some((other) => nears(other, pixel, 0)) || this.#marks.some((mark) => apart(mark, pixel) < 4);
    return !leader.slice(0, -1).some(isBlocked);
  }
}
