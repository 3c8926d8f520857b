import { CodedError, type ErrorParams } from '../../wasm/coded-error.ts';
import { type Message, message, say } from './message.ts';

/** Why a scenario, a link or a file cannot be opened. `path` names a field, as in settings.alpha. */
export const scenarioErrors = {
  badField: message<{ path: string; expected: string; received: string }>(
    ({ path, expected, received }) => `${path} must be ${expected}, not ${received}.`,
    ({ path, expected, received }) => `${path} 应为 ${expected}，而不是 ${received}。`,
    ({ path, expected, received }) => `${path} 應為 ${expected}，而不是 ${received}。`,
  ),
  missingField: message<{ path: string }>(
    ({ path }) => `This is not a whole Logit Lab document: ${path} is missing.`,
    ({ path }) => `这不是完整的 Logit Lab 文档：缺少 ${path}。`,
    ({ path }) => `這不是完整的 Logit Lab 文件：缺少 ${path}。`,
  ),
  unknownField: message<{ path: string }>(
    ({ path }) => `Logit Lab does not know ${path}. Check its spelling.`,
    ({ path }) => `Logit Lab 不认识 ${path}，请检查拼写。`,
    ({ path }) => `Logit Lab 不認得 ${path}，請檢查拼字。`,
  ),
  newerVersion: message<{ version: number }>(
    ({ version }) => `This was made by a newer Logit Lab (format version ${version}). Open it there.`,
    ({ version }) => `它由更新的 Logit Lab 生成（格式版本 ${version}），请用新版打开。`,
    ({ version }) => `它由較新的 Logit Lab 產生（格式版本 ${version}），請用新版開啟。`,
  ),
  notJson: message<{ reason: string }>(
    ({ reason }) => `This is damaged, or is not JSON: ${reason}`,
    ({ reason }) => `内容已损坏或不是 JSON：${reason}`,
    ({ reason }) => `內容已損毀或不是 JSON：${reason}`,
  ),
  documentTooLarge: message<{ megabytes: number }>(
    ({ megabytes }) => `This holds more than the limit of ${megabytes} MB.`,
    ({ megabytes }) => `内容超过了 ${megabytes} MB 的上限。`,
    ({ megabytes }) => `內容超過了 ${megabytes} MB 的上限。`,
  ),
  damagedLink: message(
    'This link is damaged or was cut short. Copy the whole of it again.',
    '链接已损坏或被截断，请重新完整复制。',
    '連結已損毀或遭截斷，請重新完整複製。',
  ),
  notFetched: message<{ url: string; reason: string }>(
    ({ url, reason }) => `Could not load ${url} (${reason}).`,
    ({ url, reason }) => `无法加载 ${url}（${reason}）。`,
    ({ url, reason }) => `無法載入 ${url}（${reason}）。`,
  ),
  locked: message('That is locked in this exercise.', '本练习已锁定此项。', '本練習已鎖定此項。'),
};

type Code = keyof typeof scenarioErrors;
type ParamsOf<Text> = Text extends Message<infer Params> ? (Params extends ErrorParams ? [Params] : []) : never;

export function scenarioError<Name extends Code>(
  code: Name,
  ...[params]: ParamsOf<(typeof scenarioErrors)[Name]>
): CodedError {
  return new CodedError(code, params ?? {}, say('en', scenarioErrors[code] as Message<never>, params as never));
}
