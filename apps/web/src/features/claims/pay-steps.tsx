import type { PaymentMethod } from '@app/api/contract';
import { Alert, Card, CardContent, PaymentDetails, Select } from '@app/ui';
import { useEffect, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useQuote } from '../../api/resources/claims.ts';
import { t } from './messages.ts';
import { PlanStep } from './plan-step.tsx';
import { ReferenceForm } from './reference-form.tsx';

interface PayStepsProps {
  methods: PaymentMethod[];
  onSent: () => Promise<unknown>;
}

/** Every choice is in the address: a phone often reloads the page while its wallet app is open. */
export function PaySteps({ methods, onSent }: PayStepsProps): ReactElement {
  const [params, setParams] = useSearchParams();
  const [plan, heldId] = [params.get('plan'), params.get('quote') ?? undefined];
  const methodId = params.get('method') ?? methods[0]?.id ?? '';
  const method = methods.find(({ id }) => id === methodId);
  const read = useQuote(plan, heldId);
  const quote = read.error || (read.isValidating && !heldId) ? undefined : read.data;

  // Over the query as drawn, unlike `useQuery`: a quote must stay beside the plan that it is for.
  function choose(values: Record<string, string>): void {
    const all = Object.entries({ ...Object.fromEntries(params), ...values });
    setParams(
      all.filter(([, value]) => value),
      { replace: true },
    );
  }
  useEffect(() => {
    // The first method too, or a reload after the list has changed would name one that they did not pay by.
    if (quote && !read.isValidating && quote.id !== heldId) {
      choose({ quote: quote.id, method: methodId });
    }
  });

  return (
    <>
      <PlanStep
        plan={plan}
        quote={quote}
        read={read}
        onChoose={(id) => choose({ plan: id, quote: '' })}
      />
      {plan && quote && (
        <>
          <Card title={t('payStep')}>
            <CardContent className="flex flex-col gap-4">
              {methods.length > 0 && (
                <Select
                  placeholder={t('method.placeholder')}
                  className="sm:max-w-xs"
                  label={t('method')}
                  options={methods.map(({ id, name }) => ({ value: id, label: name }))}
                  value={method?.id ?? ''}
                  onValueChange={(id) => choose({ method: id })}
                />
              )}
              {method ? (
                <PaymentDetails {...method} />
              ) : (
                <Alert type="warning">{t('method.gone')}</Alert>
              )}
            </CardContent>
          </Card>
          <Card title={t('referenceStep')}>
            <ReferenceForm
              terms={{ plan_id: plan, method_id: methodId, quote_id: quote.id }}
              onQuoteGone={() => void read.mutate()}
              onTried={async (claim) => {
                await onSent();
                if (claim) setParams({ claim }, { replace: true });
              }}
            />
          </Card>
        </>
      )}
    </>
  );
}
