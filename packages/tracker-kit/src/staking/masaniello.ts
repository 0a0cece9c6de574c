import { divideRounded } from '../money.ts';
import { atLeastAStep, WHOLE, type Progress, type Staking, type Terms } from './staking.ts';

/**
 * The share of the cycle's final sum that is needed with `n` trades and `k` wins to go, as
 * `table[n][k]` over `(1 + payout) ** n`. Whole numbers keep every stake exact.
 */
function sharesOf({ payout, steps, winsNeeded }: Terms): (n: number, k: number) => bigint {
  const table: bigint[][] = [[1n]];
  const share = (n: number, k: number): bigint => table[n]?.[k] ?? 0n;
  for (let n = 1; n <= steps; n++) {
    const row = [share(n - 1, 0) * (WHOLE + payout)];
    for (let k = 1; k <= Math.min(n, winsNeeded); k++) {
      row.push(WHOLE * share(n - 1, k - 1) + payout * share(n - 1, k));
    }
    table.push(row);
  }
  return share;
}

interface Masaniello extends Staking {
  /** The part of the capital that the formula stakes, as a fraction. */
  partStaked(trades: number, wins: number): [above: bigint, below: bigint];
  /** The formula's stake rounded down, which may be nothing. */
  formulaStake(progress: Progress): bigint;
}

/** Stakes a fixed capital so that any `winsNeeded` wins in `steps` trades end at the same sum. */
export function masaniello(terms: Terms): Masaniello {
  const { lot, payout, step, steps, winsNeeded } = terms;
  // Made when first asked for: a day's recorded trades walk through its earlier plans without it.
  let shares: ReturnType<typeof sharesOf> | undefined;
  const share = (n: number, k: number): bigint => (shares ??= sharesOf(terms))(n, k);

  function partStaked(trades: number, wins: number): [bigint, bigint] {
    const [n, k] = [steps - trades, winsNeeded - wins];
    const keptIfLost = (WHOLE + payout) * share(n - 1, k);
    return [share(n, k) - keptIfLost, share(n, k)];
  }

  function formulaStake({ trades, wins, result }: Progress): bigint {
    const [above, below] = partStaked(trades, wins);
    return (((lot + result) * above) / (below * step)) * step;
  }

  return {
    ...terms,
    get gain() {
      return divideRounded(lot * share(steps, 0), share(steps, winsNeeded)) - lot;
    },
    partStaked,
    formulaStake,
    stake: (progress) => atLeastAStep(formulaStake(progress), step),
    ending({ trades, wins, result }) {
      if (wins >= winsNeeded) return 'completed';
      // With less than a step left, one more stake would lose more than the capital.
      return winsNeeded - wins > steps - trades || lot + result < step ? 'exited' : null;
    },
  };
}
