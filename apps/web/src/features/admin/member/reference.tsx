import type { ReactElement } from 'react';

/** Shown whole, since a transaction id is checked character by character. */
export function Reference({ reference }: { reference: string | null }): ReactElement {
  return (
    <div className="w-max max-w-72 wrap-anywhere whitespace-normal text-muted">
      {reference ?? '—'}
    </div>
  );
}
