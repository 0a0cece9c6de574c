import { Button, Card, toast } from '@app/ui';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { download } from '../../api/client.ts';
import { useAction } from '../../api/use-action.ts';

export function RecordCard(): ReactElement {
  const [save, busy] = useAction(async () => {
    await download('/auth/account/export', 'record.json');
    toast.success('File downloaded successfully');
  });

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
