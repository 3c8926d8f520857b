export { diagnosis } from './diagnosis.ts';
export { equation } from './equation.ts';
export { diagnosisSentence } from './sentence.ts';
