import './loss-chart.ts';
import './narrator.ts';

export { pinButton, pinLegend, unpin } from './pins.ts';
export { rates } from './rates.ts';
export { hasSettled } from './settled.ts';
export { progress, readout, transport } from './transport.ts';
