/** Round values that span `low`, `high` and zero, lowest first, at most four steps apart. */
export function ticksFor(low: number, high: number, leastStep: number): number[] {
  const [least, most] = [Math.min(0, low), Math.max(0, high)];
  const rough = Math.max((most - least) / 3, leastStep);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10) * power;
  const first = Math.floor(least / step);
  const last = Math.max(Math.ceil(most / step), first + 1);
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}
