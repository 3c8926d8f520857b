import { scenarioError } from '../errors.ts';

const megabytes = 200;

/** The limit holds for a file, and for what a link unpacks to. */
export function checkBytes(count: number): void {
  if (count > megabytes * 1e6) throw scenarioError('documentTooLarge', { megabytes });
}
