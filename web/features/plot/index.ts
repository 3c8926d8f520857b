import './data-plot.ts';

export { axisPicker } from './axis-picker.ts';
export { layers } from './layers.ts';
export type { Placement } from './placement.ts';
export { tableSwitch } from './table-switch.ts';
export { toolbar } from './toolbar.ts';
