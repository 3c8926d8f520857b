export type ErrorParams = Record<string, string | number>;

/** An error whose code and parameters let the page say it in any language. Its message is the English. */
export class CodedError extends Error {
  readonly code: string;
  readonly params: ErrorParams;

  constructor(code: string, params: ErrorParams, message: string) {
    super(message);
    this.code = code;
    this.params = params;
  }
}
