/** The first few of `count` things, as "3, 7, 9, …". */
export function firstFew(items: readonly (string | number)[], most: number, count = items.length): string {
  return [...items.slice(0, most), ...(count > most ? ['…'] : [])].join(', ');
}
