import { Button, Card, toast } from '@app/ui';
import { Download } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { messageOf } from '../../api/api-error.ts';
import { download } from '../../api/client.ts';

export function RecordCard(): ReactElement {
  const [busy, setBusy] = useState(false);

  async function save(): Promise<void> {
    setBusy(true);
    try {
      await download('/auth/account/export', 'record.json');
      toast.success('File downloaded successfully');
    } catch (error) {
      toast.error(messageOf(error));
    }
    setBusy(false);
  }

  return (
    <Card title="Your Record" bodyClassName="flex flex-col justify-between gap-4 sm:items-start">
      <p className="text-sm text-muted">
        Your account, plans, payments and every tracker day with its trades and note, in one JSON
        file. It is yours with or without a plan.
      </p>
      <Button variant="secondary" loading={busy} onClick={save}>
        <Download />
        Download my record
      </Button>
    </Card>
  );
}
