import { Badge, Skeleton } from '@app/ui';
import type { ReactElement } from 'react';
import { RISK_WARNING } from '../../site/risk-warning.ts';
import { useSite } from '../../site/use-site.ts';
import { CallsToAction } from './calls-to-action.tsx';
import { ExampleTracker } from './example-tracker.tsx';

/** For when the server cannot be asked. It makes no claim that the operator may have removed. */
const PLAIN_HEADLINE = 'Trade to a plan';

export function Hero(): ReactElement {
  const { site, read } = useSite();
  const headline = site?.hero_headline ?? (read.error && PLAIN_HEADLINE);
  return (
    <div className="bg-radial-[70%_50%_at_50%_62%] from-accent-soft to-transparent">
      <div className="mx-auto flex max-w-6xl flex-col items-center px-4 pt-10 pb-16 sm:px-6 md:pt-16 md:pb-24">
        <div className="min-h-6">
          {site?.tagline && <Badge tone="accent">{site.tagline}</Badge>}
        </div>
        <div className="mt-5 grid min-h-[2lh] w-full place-items-center text-center text-4xl font-semibold text-balance wrap-anywhere sm:min-h-lh lg:text-6xl">
          {headline ? <h1>{headline}</h1> : <Skeleton className="h-[0.8lh] w-3/4" />}
        </div>
        <p className="mt-5 mb-8 max-w-xl text-center text-pretty text-muted md:text-lg">
          Trading signals, video lessons and a session tracker that sizes each stake, records every
          win and loss, and tells you when to stop.
        </p>
        <CallsToAction />
        <p className="mt-5 text-center text-sm text-balance text-muted">{RISK_WARNING}</p>
        <ExampleTracker className="mt-10 w-full md:mt-14" />
      </div>
    </div>
  );
}
