import { TextLink } from '@app/ui';
import type { ReactElement } from 'react';
import { paths } from '../../paths.ts';
import { t } from './messages.ts';

/** In a new tab, so that the form keeps what was typed. */
const linkTo = (path: string) => (text: string) => (
  <TextLink key={path} href={path} target="_blank" rel="noreferrer">
    {text}
  </TextLink>
);

/** Stands above a button that accepts the terms. */
export function TermsNote(): ReactElement {
  return (
    <p className="text-sm text-muted">
      {t.rich('acceptTerms', { terms: linkTo(paths.terms), privacy: linkTo(paths.privacy) })}
    </p>
  );
}
