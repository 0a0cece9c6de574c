import { toCents } from '../money.ts';

/** The highest (`1`) or lowest (`-1`) result, the first if several tie. */
export function extremeOf<Item extends { profit: string }>(
  items: readonly Item[],
  direction: 1 | -1,
): Item | null {
  const rank = ({ profit }: Item): bigint => toCents(profit) * BigInt(direction);
  return items.reduce<Item | null>(
    (found, item) => (found && rank(found) >= rank(item) ? found : item),
    null,
  );
}
