import { LogitLab } from './element/logit-lab.ts';
import { define } from './views/view.ts';

export type { LogitLab };

declare global {
  interface HTMLElementTagNameMap {
    'logit-lab': LogitLab;
  }
}

define('logit-lab', LogitLab);
