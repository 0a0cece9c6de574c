import type { ReactNode } from 'react';
import { paths } from '../../paths.ts';
import { LinkButton } from '../../site/links.tsx';
import { t } from './messages.ts';

const WAYS = {
  dashboard: paths.tracker,
  choosePlan: paths.pricing,
  seePlans: paths.pricing,
  support: paths.contact,
  signIn: paths.signIn,
};

/** The links under a payment's result. The first is the one to take. */
export function waysOn(...ways: (keyof typeof WAYS)[]): ReactNode {
  return ways.map((way, index) => (
    <LinkButton
      key={way}
      to={WAYS[way]}
      variant={index > 0 || way === 'support' || way === 'seePlans' ? 'secondary' : 'primary'}
    >
      {t(way)}
    </LinkButton>
  ));
}
