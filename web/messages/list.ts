/** The first few of `count` things, as "3, 7, 9, …". */
export function firstFew(items: readonly (string | number)[], most: number, count = items.length): string {
  return new Intl.ListFormat('en', { type: 'unit', style: 'short' }).format([
    ...items.slice(0, most).map(String),
    ...(count > most ? ['…'] : []),
  ]);
}
