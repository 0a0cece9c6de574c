/** Steps of this size round a circle of length 1 cover it more evenly than any other. */
export const GOLDEN = (Math.sqrt(5) - 1) / 2;

export const fractionOf = (value: number): number => value - Math.floor(value);

/** Numbers from 0 up to 1, the same on every machine: a counter through MurmurHash3's finaliser. */
export function seededRandom(): () => number {
  const counter = new Int32Array(1);
  return () => {
    counter[0]! += 0x9e37_79b9;
    let bits = counter[0]!;
    bits = Math.imul(bits ^ (bits >>> 16), 0x85eb_ca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2_ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Turns a number from 0 up to 1 into an index, each with its chance. */
export class Lottery {
  private readonly totals: Float64Array;
  /** For each equal slice of the numbers, the index to search from. */
  private readonly guide: Int32Array;

  constructor(chances: ArrayLike<number>) {
    this.totals = new Float64Array(chances.length);
    this.guide = new Int32Array(chances.length);
    let [total, slice, lastPossible] = [0, 0, 0];
    for (let index = 0; index < chances.length; index++) {
      total += chances[index]!;
      this.totals[index] = total;
      if (chances[index]! > 0) lastPossible = index;
      while (slice < Math.min(total, 1) * chances.length) this.guide[slice++] = index;
    }
    // Rounding can leave the total just under 1.
    this.totals[lastPossible] = Infinity;
  }

  pick(draw: number): number {
    let index = this.guide[Math.floor(draw * this.guide.length)]!;
    while (this.totals[index]! <= draw) index++;
    return index;
  }
}
