export default {
  dataPlot: ({ points }: { points: string }) => `Data plot, ${points} ${points === '1' ? 'point' : 'points'}`,
  keys: 'Arrows move · Enter adds or selects · N, P next and previous point · 0–9 class · Delete removes · Esc lets go · + − F zoom and fit',
  tools: 'Classes and tools',
  brush: 'Spray brush',
  erase: 'Erase',
  undo: 'Undo',
  redo: 'Redo',
  clear: 'Clear all points',
  addClass: 'Add a class',
  removeClass: ({ name }: { name: string }) => `Remove the class ${name} and its points`,
  editTable: 'Edit table',
  edited: 'Edited',
  restore: 'Restore',
  restoreHint: 'Go back to the rows that the table was opened with',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  fit: 'Fit to the data',
  noPoints: 'Click or tap anywhere to add a point, or choose a data set.',
  oneClass: ({ other }: { other: string }) => `One class so far. Choose “${other}” above and add some of those.`,
  zeroWeights: ({ chance }: { chance: string }) =>
    `At zero weights every point is ${chance}, and there is no boundary yet.`,
  sampled: ({ drawn, all }: { drawn: string; all: string }) => `${drawn} of ${all} points drawn`,
  across: 'Across',
  up: 'Up',
  othersHeld: 'Other features at their means',
  heldAt: ({ values }: { values: string }) =>
    `The shading holds the other features at their means (${values}). Rings mark the full model’s errors.`,
  selectedPoint: 'Selected point',
  relabel: 'Class of this point',
  deletePoint: 'Delete this point',
  pointLoss: 'loss',
  added: ({ point }: { point: string }) => `Added ${point}`,
  removed: ({ count }: { count: number }) => `Removed ${count} ${count === 1 ? 'point' : 'points'}`,
  boundaryOutOfSight: 'No boundary crosses the plot.',
  boundaryAt: ({ feature, places }: { feature: string; places: string }) =>
    `The boundary is at ${feature} = ${places}.`,
  straightBoundary: ({ from, to }: { from: string; to: string }) =>
    `The boundary is a straight line from ${from} to ${to}.`,
  curvedBoundary: ({ pieces, from, middle, to }: { pieces: number; from: string; middle: string; to: string }) =>
    `The boundary ${pieces > 1 ? `has ${pieces} pieces. One ` : ''}runs from ${from} through ${middle} to ${to}.`,
  corners: (at: Record<'topLeft' | 'topRight' | 'bottomLeft' | 'bottomRight', string>) =>
    `The model predicts ${at.topLeft} at the top left, ${at.topRight} at the top right, ${at.bottomLeft} at the bottom left and ${at.bottomRight} at the bottom right.`,
};
