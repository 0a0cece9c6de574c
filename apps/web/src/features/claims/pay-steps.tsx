import type { PaymentMethod } from '@app/api/contract';
import { Card, PaymentDetails, Select } from '@app/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useQuote } from '../../api/resources/claims.ts';
import { t } from './messages.ts';
import { PlanStep } from './plan-step.tsx';
import { ReferenceForm } from './reference-form.tsx';

interface PayStepsProps {
  methods: [PaymentMethod, ...PaymentMethod[]];
  onSent: () => Promise<unknown>;
}

/** Every choice is in the address: a phone often reloads the page while its wallet app is open. */
export function PaySteps({ methods: latest, onSent }: PayStepsProps): ReactElement {
  // What they paid to must not change under them when they come back.
  const [methods] = useState(latest);
  const [params, setParams] = useSearchParams();
  const [plan, heldId] = [params.get('plan'), params.get('quote') ?? undefined];
  const method = methods.find(({ id }) => id === params.get('method')) ?? methods[0];
  const read = useQuote(plan, heldId);
  const quote = read.error || (read.isValidating && !heldId) ? undefined : read.data;

  function choose(values: Record<string, string>): void {
    const all = Object.entries({ ...Object.fromEntries(params), ...values });
    setParams(
      all.filter(([, value]) => value),
      { replace: true },
    );
  }
  useEffect(() => {
    if (quote && !read.isValidating && quote.id !== heldId) choose({ quote: quote.id });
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
          <Card title={t('payStep')} bodyClassName="flex flex-col gap-4">
            <Select
              className="sm:max-w-xs"
              label={t('method')}
              options={methods.map(({ id, name }) => ({ value: id, label: name }))}
              value={method.id}
              onValueChange={(id) => choose({ method: id })}
            />
            <PaymentDetails {...method} />
          </Card>
          <Card title={t('referenceStep')}>
            <ReferenceForm
              terms={{ plan_id: plan, method_id: method.id, quote_id: quote.id }}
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
