/**
 * Chances added up by a pair of whole numbers, in the order they were first met. A `Map` needs a string
 * for such a key, and takes ten times as long.
 */
export class Tally {
  size = 0;
  firsts: Float64Array = new Float64Array(64);
  seconds: Float64Array = new Float64Array(64);
  chances: Float64Array = new Float64Array(64);
  /** An open-addressed table of each entry's index plus one. It is never more than half full. */
  private slots = new Int32Array(128);

  add(first: number, second: number, chance: number): void {
    const slot = this.slotOf(first, second);
    const entry = this.slots[slot]!;
    if (entry > 0) {
      this.chances[entry - 1]! += chance;
      return;
    }
    this.firsts[this.size] = first;
    this.seconds[this.size] = second;
    this.chances[this.size] = chance;
    this.slots[slot] = ++this.size;
    if (this.size === this.firsts.length) this.grow();
  }

  clear(): void {
    this.size = 0;
    this.slots.fill(0);
  }

  private slotOf(first: number, second: number): number {
    const mask = this.slots.length - 1;
    const hash = Math.imul(Math.imul(first, 0x85eb_ca6b) ^ second, 0x9e37_79b1);
    for (let slot = hash >>> Math.clz32(mask); ; slot = (slot + 1) & mask) {
      const index = this.slots[slot]! - 1;
      if (index < 0 || (this.firsts[index] === first && this.seconds[index] === second))
        return slot;
    }
  }

  private grow(): void {
    const widened = (values: Float64Array): Float64Array => {
      const wider = new Float64Array(4 * this.size);
      wider.set(values);
      return wider;
    };
    this.firsts = widened(this.firsts);
    this.seconds = widened(this.seconds);
    this.chances = widened(this.chances);
    this.slots = new Int32Array(8 * this.size);
    for (let index = 0; index < this.size; index++) {
      this.slots[this.slotOf(this.firsts[index]!, this.seconds[index]!)] = index + 1;
    }
  }
}
