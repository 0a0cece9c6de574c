/** One measurement beside the one it is judged against. */
export interface Figure {
  name: string;
  measured: string;
  baseline: string;
  /** Left out for a figure that is only watched. */
  target?: string;
  holds?: boolean;
}

export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? Number.NaN;
}

export const median = (samples: readonly number[]): number => percentile(samples, 0.5);

export function printFigures(figures: readonly Figure[]): void {
  console.log(
    '\n| Figure | Measured | Baseline | Target | Holds |\n| --- | --- | --- | --- | --- |',
  );
  for (const { name, measured, baseline, target, holds } of figures) {
    const verdict = target ? `${target} | ${holds ? 'yes' : 'NO'}` : ' | ';
    console.log(`| ${name} | ${measured} | ${baseline} | ${verdict} |`);
  }
}

export const time = (milliseconds: number): string => `${milliseconds.toFixed(1)} ms`;
