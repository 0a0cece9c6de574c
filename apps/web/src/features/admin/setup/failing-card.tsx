import type { Checklist } from '@app/api/contract';
import { Badge, Card, EmptyState } from '@app/ui';
import { MailCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { countOf, formatMoment } from '../parts/admin-text.ts';

export function FailingCard({ checklist }: { checklist: Checklist }): ReactElement {
  const { failing, failing_total: total } = checklist;
  const part = total > failing.length ? ` These are the oldest ${failing.length} of ${total}.` : '';
  return (
    <Card
      flush
      title="Failing deliveries"
      description={`Mail and Telegram calls that have failed three times or more. They are tried again by themselves.${part}`}
    >
      {total === 0 ? (
        <EmptyState icon={<MailCheck />} title="Nothing keeps failing" />
      ) : (
        <ul className="divide-y divide-border">
          {failing.map((item) => (
            <li key={item.id} className="flex flex-col gap-1 p-4 text-sm wrap-anywhere sm:px-5">
              <div className="flex items-start justify-between gap-3">
                <h3 className="font-medium">{item.title}</h3>
                <Badge tone="warning" className="shrink-0">
                  {countOf(item.attempts, 'attempt')}
                </Badge>
              </div>
              <p>{item.last_error}</p>
              <p className="text-xs text-muted">
                Queued {formatMoment(item.created_at)}. Next try {formatMoment(item.next_try_at)}.
              </p>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
