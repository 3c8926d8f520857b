import { define } from './controls/view.ts';
import { LogitLab } from './element/logit-lab.ts';
import { Preview } from './element/preview.ts';

export type { LogitLab };

declare global {
  interface HTMLElementTagNameMap {
    'logit-lab': LogitLab;
  }
}

define('logit-preview', Preview);
define('logit-lab', LogitLab);
