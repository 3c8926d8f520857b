import * as v from 'valibot';
import { scenarioError } from '../errors.ts';

/** The newest version of the stored formats. Every earlier one must go on opening. */
export const formatVersion = 1;

export function checkVersion(version: unknown): void {
  if (Number.isInteger(version) && (version as number) > formatVersion)
    throw scenarioError('newerVersion', { version: version as number });
}

export const finite = v.pipe(v.number(), v.finite());
export const whole = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const clipped = (text: string) => (text.length > 60 ? `${text.slice(0, 60)}…` : text);

/** Parses a value, or throws a coded error that names the first field at fault. `name` stands for the whole value. */
export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  name: string,
): v.InferOutput<Schema> {
  // A newer document is told apart first, since any of its fields may be new.
  checkVersion(Object(value).version);
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = clipped(v.getDotPath(issue) ?? name);
  if (issue.path?.at(-1)?.origin === 'key')
    throw scenarioError(issue.expected === 'never' ? 'unknownField' : 'missingField', { path });
  throw scenarioError('badField', { path, expected: issue.expected ?? issue.type, received: clipped(issue.received) });
}
