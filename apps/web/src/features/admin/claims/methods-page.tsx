import type { PaymentMethod } from '@app/api/contract';
import {
  Button,
  Card,
  ConfirmDialog,
  EmptyState,
  ItemActions,
  PageFrame,
  PaymentDetails,
  toast,
} from '@app/ui';
import { Plus, Wallet } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { messageOf } from '../../../api/api-error.ts';
import { useMethodList } from '../../../api/resources/admin-payment-methods.ts';
import { useAction } from '../../../api/use-action.ts';
import { Loaded } from '../parts/loaded.tsx';
import { OutdatedTexts } from '../parts/outdated-texts.tsx';
import { t } from './messages.ts';
import { MethodDialog } from './method-dialog.tsx';

export default function MethodsPage(): ReactElement {
  const list = useMethodList();
  const [editing, setEditing] = useState<{ method?: PaymentMethod } | null>(null);
  const [leaving, setLeaving] = useState<PaymentMethod | null>(null);
  const [remove, isRemoving] = useAction(async () => {
    if (leaving) toast.success((await list.remove(leaving.id)).message);
    setLeaving(null);
  });
  function reorder(methods: PaymentMethod[]): void {
    list
      .reorder(methods.map(({ id }) => id))
      .catch((error: unknown) => toast.error(messageOf(error)));
  }

  return (
    <PageFrame
      narrow
      title={t('methods')}
      description={t('methods.description')}
      actions={
        <Button onClick={() => setEditing({})}>
          <Plus />
          {t('add')}
        </Button>
      }
    >
      <OutdatedTexts kind="method" stored={list.read.data} />
      <Loaded read={list.read} failure={t('methods.failure')}>
        {(methods) =>
          methods.length === 0 ? (
            <Card>
              <EmptyState
                className="min-h-72"
                icon={<Wallet />}
                title={t('methods.empty')}
                description={t('methods.hint')}
              />
            </Card>
          ) : (
            methods.map((method, index) => (
              <Card
                key={method.id}
                title={method.name}
                actions={
                  <ItemActions
                    name={method.name}
                    items={methods}
                    index={index}
                    onReorder={reorder}
                    onEdit={() => setEditing({ method })}
                    onDelete={() => setLeaving(method)}
                  />
                }
              >
                <PaymentDetails {...method} />
              </Card>
            ))
          )
        }
      </Loaded>
      {editing && <MethodDialog {...editing} onSave={list.save} onClose={() => setEditing(null)} />}
      {leaving && (
        <ConfirmDialog
          open
          onOpenChange={() => setLeaving(null)}
          type="warning"
          title={t('remove.question', { name: leaving.name })}
          description={t('remove.text')}
          confirmLabel={t('remove')}
          confirmVariant="danger"
          cancelLabel={t('cancel')}
          busy={isRemoving}
          onConfirm={remove}
        />
      )}
    </PageFrame>
  );
}
