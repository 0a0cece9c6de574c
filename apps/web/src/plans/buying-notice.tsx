import { Alert, TextLink } from '@app/ui';
import type { ReactElement, ReactNode } from 'react';
import { useMe } from '../api/resources/me.ts';
import { paths } from '../paths.ts';
import { t as siteText } from '../site/messages.ts';
import { t } from './messages.ts';

const CLEARING_POLL_MS = 20_000;

/** The risk and refund notice. The rules open in a new tab, so that the choice is not lost. */
export function BuyingNotice(): ReactElement {
  const link = (text: string): ReactElement => (
    <TextLink key="rules" href={paths.privacy} target="_blank">
      {text}
    </TextLink>
  );
  // It is part of the page, not news for a screen reader to announce.
  return (
    <Alert role={undefined} title={t('beforeTitle')}>
      {t.rich('beforeText', { warning: siteText('riskWarning'), link })}
    </Alert>
  );
}

/** The name of the plan whose payment is on its way, if one is. It keeps asking until none is. */
export function useClearingPlan(): string | undefined {
  const plan = useMe({ revalidateIfStale: false }).data?.data.clearing_payment?.plan_name;
  useMe({ revalidateIfStale: false, refreshInterval: plan ? CLEARING_POLL_MS : 0 });
  return plan;
}

export function ClearingNotice(): ReactNode {
  const plan = useClearingPlan();
  return plan && <Alert title={t('clearingTitle')}>{t('clearingText', { plan })}</Alert>;
}
