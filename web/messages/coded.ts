import type { ErrorParams } from '../../wasm/coded-error.ts';

/** What a sentence needs to be told. */
export type ParamsOf<Wording> = Wording extends (params: infer Params) => string ? Params : Record<string, never>;

export interface Coded {
  code: string;
  params: ErrorParams;
}

/** Words a note or an error that came as a code. `otherwise` stands for a code that `wordings` does not know. */
export function sayCoded(wordings: object, { code, params }: Coded, otherwise = code): string {
  const wording = (wordings as Record<string, string | ((params: ErrorParams) => string) | undefined>)[code];
  return typeof wording === 'function' ? wording(params) : (wording ?? otherwise);
}
