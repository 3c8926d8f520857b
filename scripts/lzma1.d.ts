// The package gives its source as its types, and that source does not pass this project's checks.
export function compress(bytes: Uint8Array, effort: number): Uint8Array;
