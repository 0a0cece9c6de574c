import type { Quote } from '@app/api/contract';
import { formatInstant } from '@app/messages/formats';
import { Alert, Button, Card, CardContent, Select, Skeleton, Stat } from '@app/ui';
import type { ReactElement } from 'react';
import { messageOf } from '../../api/api-error.ts';
import type { useQuote } from '../../api/resources/claims.ts';
import { usePlans } from '../../api/resources/plans.ts';
import { formatPaid, formatWithCode } from '../../claims/claim-text.ts';
import { BuyingNotice } from '../../plans/buying-notice.tsx';
import { t } from './messages.ts';

interface PlanStepProps {
  plan: string | null;
  quote: Quote | undefined;
  read: ReturnType<typeof useQuote>;
  onChoose: (plan: string) => void;
}

export function PlanStep({ plan, quote, read, onChoose }: PlanStepProps): ReactElement {
  const plans = usePlans();
  const options = (plans.data?.data ?? [])
    .filter(({ is_trial }) => !is_trial)
    .map(({ stripe_product_id: value, name: label, price: amount, currency }) => ({
      value,
      label,
      detail: formatPaid({ amount, currency }),
    }));
  // A link may name a hidden plan, or a listed one by its slug.
  if (plan && quote && !options.some(({ value }) => value === plan)) {
    const place = options.findIndex(({ label }) => label === quote.plan_name);
    const option = { value: plan, label: quote.plan_name, detail: formatPaid(quote) };
    options.splice(Math.max(0, place), Number(place >= 0), option);
  }
  const failed = [read, plans].find(({ error }) => error);

  return (
    <Card title={t('planStep')}>
      <CardContent className="flex flex-col gap-4">
        <Select
          hideLabel
          className="sm:max-w-xs"
          label={t('plan')}
          placeholder={t('plan.placeholder')}
          options={options}
          value={plan ?? ''}
          onValueChange={onChoose}
        />
        {failed && (
          <Alert
            type="error"
            action={
              failed.error?.retryable && (
                <Button
                  variant="secondary"
                  size="sm"
                  loading={failed.isValidating}
                  onClick={() => void failed.mutate()}
                >
                  {t('retry')}
                </Button>
              )
            }
          >
            {messageOf(failed.error)}
          </Alert>
        )}
        {plan && !quote && !read.error && <Skeleton className="h-24" />}
        {quote && (
          <Stat
            size="lg"
            label={t('amount')}
            value={formatWithCode(quote)}
            hint={t('terms', {
              days: quote.days,
              moment: formatInstant(quote.expires_at, 'moment'),
            })}
          />
        )}
        <BuyingNotice />
      </CardContent>{' '}
    </Card>
  );
}
