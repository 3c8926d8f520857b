/** A star, or a regular polygon if both radii are the same. */
function outline(corners: number, turn: number, outer: number, inner = outer): string {
  const vertices = Array.from({ length: corners }, (_, corner) => {
    const angle = 2 * Math.PI * (corner / corners + turn);
    const radius = corner % 2 ? inner : outer;
    return `${(radius * Math.sin(angle)).toFixed(2)} ${(-radius * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${vertices.join('L')}Z`;
}

/** Each has about the area of the unit circle, so that no class looks heavier. */
const outlines = [
  'M1 0A1 1 0 0 0-1 0A1 1 0 0 0 1 0Z',
  outline(3, 0, 1.42),
  outline(4, 1 / 8, 1.25),
  outline(4, 0, 1.3),
  outline(3, 1 / 2, 1.42),
  outline(10, 0, 1.45, 0.7),
  outline(8, 0, 1.5, 0.65),
  outline(3, 1 / 4, 1.42),
  outline(8, 1 / 8, 1.5, 0.65),
  outline(3, 3 / 4, 1.42),
];

/** A class's shape as SVG path data, around the origin. */
export function markerPath(label: number): string {
  return outlines[label % outlines.length];
}
