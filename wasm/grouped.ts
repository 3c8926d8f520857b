/** A number with its thousands grouped. Starting Intl for this would delay the page's first picture. */
export function grouped(value: number): string {
  return String(value).replace(/(?<=^-?\d+)(?=(\d{3})+(\.|$))/g, ',');
}
