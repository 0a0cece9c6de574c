import { Button } from '@app/ui';
import { useState, type MouseEvent, type ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { startCheckout } from '../../api/resources/checkout.ts';
import { paths, planPath } from '../../paths.ts';
import { useToken } from '../../session/session-store.ts';
import { t } from './messages.ts';

/** A new checkout for the plan whose payment failed. If none opens, the plan's own page says why. */
export function TryAgain({ planId }: { planId: string | undefined }): ReactElement {
  const navigate = useNavigate();
  const [isBusy, setIsBusy] = useState(false);
  const plans = planId ? planPath(planId) : paths.pricing;
  const to = useToken() ? plans : paths.signIn;

  async function checkOut(event: MouseEvent): Promise<void> {
    if (!planId || to === paths.signIn) return;
    event.preventDefault();
    if (isBusy) return;
    setIsBusy(true);
    const url = await startCheckout(planId).catch(() => to);
    setIsBusy(false);
    if (url.startsWith('/')) await navigate(url);
    else location.assign(url);
  }

  return (
    <Button asChild aria-disabled={isBusy || undefined}>
      <Link to={to} onClick={(event) => void checkOut(event)}>
        {t('tryAgain')}
      </Link>
    </Button>
  );
}
