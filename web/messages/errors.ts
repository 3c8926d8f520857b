import { CodedError } from '../../wasm/coded-error.ts';
import { engineMessages } from './engine.ts';
import { type Language, type Message, message, say } from './message.ts';
import { scenarioErrors } from './scenario.ts';

/** Every coded error that can reach the page. */
const catalogue: Record<string, Message<never> | undefined> = { ...engineMessages, ...scenarioErrors };

const unexpected = message<{ reason: string }>(
  ({ reason }) => `Something went wrong: ${reason}`,
  ({ reason }) => `出错了：${reason}`,
  ({ reason }) => `發生錯誤：${reason}`,
);

export function describeError(language: Language, error: unknown): string {
  if (!(error instanceof CodedError)) {
    return say(language, unexpected, { reason: error instanceof Error ? error.message : String(error) });
  }
  const wording = catalogue[error.code];
  return wording ? say(language, wording, error.params as never) : error.message;
}
