import './lit-rows.ts';

export { chiefCause, describeCause } from './causes.ts';
export { diagnosis } from './diagnosis.ts';
export { equation } from './equation.ts';
export { diagnosisSentence } from './sentence.ts';
