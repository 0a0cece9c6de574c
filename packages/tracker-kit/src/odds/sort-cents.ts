const DIGITS = 2048;

/** Moves `from` into `to` in the order of one digit, and keeps the order of those that share it. */
function sortByDigit(from: Float64Array, to: Float64Array, least: number, scale: number): void {
  const digits = new Uint16Array(from.length);
  const places = new Int32Array(DIGITS + 1);
  for (let index = 0; index < from.length; index++) {
    const digit = ((from[index]! - least) * scale) & (DIGITS - 1);
    digits[index] = digit;
    places[digit + 1]!++;
  }
  for (let digit = 1; digit < DIGITS; digit++) places[digit]! += places[digit - 1]!;
  for (let index = 0; index < from.length; index++) to[places[digits[index]!]!++] = from[index]!;
}

/**
 * Sorts whole numbers in place, a digit at a time. The built-in sort took half of a simulation.
 * @param spare As long as `values`. It is overwritten.
 */
export function sortCents(values: Float64Array, spare: Float64Array): void {
  let least = Infinity;
  let most = -Infinity;
  for (let index = 0; index < values.length; index++) {
    const value = values[index]!;
    if (value < least) least = value;
    if (value > most) most = value;
  }
  for (let scale = 1; (most - least) * scale >= 1; scale /= DIGITS) {
    spare.set(values);
    sortByDigit(spare, values, least, scale);
  }
}
