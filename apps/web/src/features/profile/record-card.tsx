import { Button, TextCard, toast } from '@app/ui';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { downloadRecord } from '../../api/resources/profile.ts';
import { useAction } from '../../api/use-action.ts';
import { t } from './messages.ts';

export function RecordCard(): ReactElement {
  const [save, busy] = useAction(async () => {
    await downloadRecord();
    toast.success(t('downloaded'));
  });

  return (
    <TextCard title={t('record')} text={t('recordText')}>
      <Button variant="secondary" loading={busy} onClick={save}>
        <Download />
        {t('download')}
      </Button>
    </TextCard>
  );
}
