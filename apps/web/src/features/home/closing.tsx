import type { ReactElement } from 'react';
import { CallsToAction } from './calls-to-action.tsx';

export function Closing(): ReactElement {
  return (
    <div className="flex flex-col items-center border-t border-border bg-radial-[50%_90%_at_50%_100%] from-accent-soft to-transparent px-4 py-16 text-center md:py-24">
      <h2 className="text-3xl font-semibold text-balance md:text-4xl">Plan your first day</h2>
      <p className="mt-4 mb-8 text-balance text-muted md:text-lg">
        The free trial opens every feature, and asks for no card.
      </p>
      <CallsToAction />
    </div>
  );
}
