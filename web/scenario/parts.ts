/** What a teacher can hide. */
export const parts = [
  'header',
  'datasets',
  'open',
  'lessons',
  'language',
  'export',
  'share',
  'tools',
  'plot',
  'equation',
  'alpha',
  'iterations',
  'settings',
  'loss',
  'playback',
  'readout',
  'diagnosis',
  'exact',
  'alpha-map',
  'tabs',
  'landscape',
  'maths',
  'metrics',
  'model',
  'data',
] as const;
export type Part = (typeof parts)[number];

/** What a teacher can leave on show but fixed. `settings` is every setting but α and the iteration count. */
export const lockables = ['points', 'alpha', 'iterations', 'settings'] as const;
export type Lockable = (typeof lockables)[number];

export const tabNames = ['landscape', 'maths', 'metrics', 'model', 'data'] as const satisfies Part[];
export type TabName = (typeof tabNames)[number];

export function lockOn(setting: string): Lockable {
  return setting === 'alpha' || setting === 'iterations' ? setting : 'settings';
}
