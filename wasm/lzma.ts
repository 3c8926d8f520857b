// Unpacks the embedded WebAssembly and text. LZMA makes them a sixth smaller than gzip, which is all that every browser can
// unpack by itself. The format is that of `.lzma` files with a known size and the usual lc = 3, lp = 0, pb = 2.

const SIZE_AT = 5;
const CODE_AT = 14;

/** Adaptive estimates, out of 2048, of the chance that a bit is 0. */
const chances = (count: number) => new Uint16Array(count).fill(1024);
const lengthChances = () => ({ band: chances(2), low: chances(4 * 8), middle: chances(4 * 8), high: chances(256) });

class RangeDecoder {
  readonly #bytes: Uint8Array;
  #at = CODE_AT + 4;
  /** The range and the code. In a typed array, since numbers this large would each be allocated. */
  readonly #state: Uint32Array;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.#state = Uint32Array.of(0xffffffff, new DataView(bytes.buffer).getUint32(CODE_AT));
  }

  /** Tells on which side of `bound` the code lies, and narrows the range to `above` or to `bound`. */
  #choose(bound: number, above: number): number {
    const state = this.#state;
    const bit = state[1] < bound >>> 0 ? 0 : 1;
    state[0] = bit ? above : bound;
    if (bit) state[1] -= bound;
    if (state[0] >>> 24 === 0) {
      state[0] <<= 8;
      state[1] = (state[1] << 8) | this.#bytes[this.#at++];
    }
    return bit;
  }

  evenBit(): number {
    return this.#choose(this.#state[0] >>> 1, this.#state[0] >>> 1);
  }

  bit(model: Uint16Array, index: number): number {
    const chance = model[index];
    const bound = Math.imul(this.#state[0] >>> 11, chance);
    const bit = this.#choose(bound, (this.#state[0] - bound) | 0);
    model[index] = bit ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    return bit;
  }

  /** A number of `width` bits, highest first, each predicted from those before it. */
  number(model: Uint16Array, offset: number, width: number): number {
    let node = 1;
    while (node < 1 << width) node = 2 * node + this.bit(model, offset + node);
    return node - (1 << width);
  }

  reversedNumber(model: Uint16Array, offset: number, width: number): number {
    const bits = this.number(model, offset, width);
    let reversed = 0;
    for (let place = 0; place < width; place++) reversed = 2 * reversed + ((bits >> place) & 1);
    return reversed;
  }

  /** A byte, predicted from `expected` for as long as their bits agree, unless that is −1. */
  literal(model: Uint16Array, offset: number, expected: number): number {
    let node = 1;
    for (let place = 7, agrees = expected >= 0; place >= 0; place--) {
      const expectedBit = (expected >> place) & 1;
      const bit = this.bit(model, offset + (agrees ? 256 << expectedBit : 0) + node);
      agrees &&= bit === expectedBit;
      node = 2 * node + bit;
    }
    return node - 256;
  }

  matchLength({ band, low, middle, high }: ReturnType<typeof lengthChances>, phase: number): number {
    if (!this.bit(band, 0)) return 2 + this.number(low, 8 * phase, 3);
    return this.bit(band, 1) ? 18 + this.number(high, 0, 8) : 10 + this.number(middle, 8 * phase, 3);
  }
}

export function unpackLzma(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const packed = new Uint8Array(binary.length);
  for (let at = 0; at < packed.length; at++) packed[at] = binary.charCodeAt(at);
  const output = new Uint8Array(new DataView(packed.buffer).getUint32(SIZE_AT, true));
  const decoder = new RangeDecoder(packed);
  const [isMatch, isRepeat, isOlder, isLong] = [chances(12 * 4), chances(12), chances(12 * 3), chances(12 * 4)];
  const [literals, slots, nearBits, farBits] = [chances(8 * 768), chances(4 * 64), chances(128), chances(16)];
  const [matchLengths, repeatLengths] = [lengthChances(), lengthChances()];

  function newDistance(length: number): number {
    const slot = decoder.number(slots, 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return 1 + slot;
    const width = (slot >> 1) - 1;
    let distance = (2 + (slot & 1)) << width;
    if (slot < 14) return 1 + distance + decoder.reversedNumber(nearBits, distance - slot, width);
    for (let place = width - 1; place >= 4; place--) distance += decoder.evenBit() << place;
    return 1 + distance + decoder.reversedNumber(farBits, 0, 4);
  }

  /** The last four distances, newest first. */
  const distances = [1, 1, 1, 1];
  function remember(distance: number, replacing: number): void {
    for (let age = replacing; age > 0; age--) distances[age] = distances[age - 1];
    distances[0] = distance;
  }
  /** What the last few pieces were. Below 7, the very last was a literal. */
  let state = 0;
  for (let at = 0; at < output.length; ) {
    const phase = at & 3;
    const afterLiteral = state < 7;
    if (!decoder.bit(isMatch, 4 * state + phase)) {
      const context = at === 0 ? 0 : output[at - 1] >> 5;
      output[at] = decoder.literal(literals, 768 * context, afterLiteral ? -1 : output[at - distances[0]]);
      at++;
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      continue;
    }
    let length = 1;
    if (decoder.bit(isRepeat, state)) {
      let age = 0;
      while (age < 3 && decoder.bit(isOlder, 3 * state + age)) age++;
      remember(distances[age], age);
      if (age > 0 || decoder.bit(isLong, 4 * state + phase)) length = decoder.matchLength(repeatLengths, phase);
      state = afterLiteral ? (length === 1 ? 9 : 8) : 11;
    } else {
      length = decoder.matchLength(matchLengths, phase);
      remember(newDistance(length), 3);
      state = afterLiteral ? 7 : 10;
    }
    for (const end = at + length; at < end; at++) output[at] = output[at - distances[0]];
  }
  return output;
}
