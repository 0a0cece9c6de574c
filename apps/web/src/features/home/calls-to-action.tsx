import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { paths } from '../../paths.ts';
import { LinkButton } from '../../site/links.tsx';
import { t } from './messages.ts';

export function CallsToAction(): ReactElement {
  return (
    <>
      <LinkButton to={paths.signIn} size="lg">
        {t('getStarted')}
        <ArrowRight className="rtl:-scale-x-100" />
      </LinkButton>
      <LinkButton to={paths.pricing} size="lg" variant="secondary">
        {t('seePricing')}
      </LinkButton>
    </>
  );
}
