export { diagnosis } from './diagnosis.ts';
export { equation } from './equation.ts';
