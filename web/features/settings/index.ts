export { moreSettings } from './more-settings.ts';
