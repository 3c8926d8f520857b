import { LogitLab } from './element/logit-lab.ts';
import { define } from './views/view.ts';

define('logit-lab', LogitLab);
