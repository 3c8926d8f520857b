import { CodedError, type ErrorParams } from '../../wasm/coded-error.ts';
import { sayCoded } from '../messages/coded.ts';
import english from '../messages/en/errors.ts';
import type { Catalogue } from '../messages/index.ts';

type Arguments<Wording> = Wording extends (params: infer Params extends ErrorParams) => string ? [Params] : [];

/** Why a scenario, a link or a file cannot be opened. `path` names a field, as in settings.alpha. */
export function scenarioError<Code extends keyof typeof english>(
  code: Code,
  ...[given]: Arguments<(typeof english)[Code]>
): CodedError {
  const params = given ?? {};
  return new CodedError(code, params, sayCoded(english, { code, params }));
}

export function describeError(words: Catalogue, error: unknown): string {
  if (error instanceof CodedError) return sayCoded({ ...words.engine, ...words.errors }, error, error.message);
  return words.errors.unexpected({ reason: error instanceof Error ? error.message : String(error) });
}
