let format: Intl.NumberFormat | undefined;

/** A number with its thousands grouped. */
export function grouped(value: number): string {
  format ??= new Intl.NumberFormat('en', { maximumFractionDigits: 20 });
  return format.format(value);
}
