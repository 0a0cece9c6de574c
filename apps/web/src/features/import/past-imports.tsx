import { ImportList, type ListedImport } from '@app/tracker-kit/react';
import { Button, Card, ConfirmDialog, Item, ItemList, toast } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { LoadFailure } from '../../api/load-failure.tsx';
import { forgetMapping, undoImport, useMappings } from '../../api/resources/imports.ts';
import { useAction } from '../../api/use-action.ts';
import type { Read } from '../../api/use-api.ts';
import { useAccount } from '../../offline/use-account.ts';
import { useRecord } from '../../offline/use-record.ts';
import { useToken } from '../../session/session-store.ts';
import { t } from './messages.ts';
import { refreshCopies } from './refresh-copies.ts';

interface PastImportsProps {
  read: Read<'/tracker/imports'>;
  onUndone: () => void;
}

export function PastImports({ read, onUndone }: PastImportsProps): ReactElement {
  const record = useRecord();
  const token = useToken();
  const account_id = useAccount().id;
  const [chosen, setChosen] = useState<ListedImport>();
  const [undo, busy] = useAction(async () => {
    if (!chosen) return;
    // A mark that waits on the device may belong to a day that Undo would otherwise find empty.
    await record.whenSent();
    toast.success(await undoImport(chosen.id).finally(() => read.mutate()));
    setChosen(undefined);
    onUndone();
    if (token) void refreshCopies(record, token, { ...chosen, account_id });
  });

  if (read.error && !read.data) {
    return (
      <Card>
        <LoadFailure title={t('listFailed')} read={read} />
      </Card>
    );
  }
  return (
    <>
      <ImportList imports={read.data?.data ?? []} onUndo={setChosen} />
      {chosen && (
        <ConfirmDialog
          open
          onOpenChange={() => setChosen(undefined)}
          type="warning"
          title={t('undoTitle')}
          description={t('undoAbout', chosen)}
          confirmLabel={t('undoConfirm')}
          confirmVariant="danger"
          cancelLabel={t('cancel')}
          busy={busy}
          onConfirm={() => void undo()}
        />
      )}
    </>
  );
}

function KeptMapping({ broker }: { broker: string }): ReactElement {
  const { mutate } = useMappings();
  const [forget, busy] = useAction(async () => {
    await mutate(await forgetMapping(broker), false);
  });
  const action = (
    <Button
      variant="ghost"
      size="sm"
      loading={busy}
      aria-label={t('forgetOf', { broker })}
      onClick={() => void forget()}
    >
      {t('forget')}
    </Button>
  );
  return <Item title={broker} actions={action} />;
}

export function KeptMappings(): ReactElement | null {
  const mappings = useMappings().data?.data ?? [];
  if (mappings.length === 0) return null;
  return (
    <Card flush title={t('mappings')}>
      <ItemList>
        {mappings.map(({ broker }) => (
          <KeptMapping key={broker} broker={broker} />
        ))}
      </ItemList>
    </Card>
  );
}
