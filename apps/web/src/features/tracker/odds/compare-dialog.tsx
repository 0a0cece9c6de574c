import { Alert, Button, Dialog, LoadingOverlay } from '@app/ui';
import { useState, type ReactElement } from 'react';
import useSWRImmutable from 'swr/immutable';
import type { ComparisonProps } from './comparison.tsx';
import { t } from './messages.ts';

/** Not `lazy`, whose failure would take the whole tracker with it, in mid-ladder. */
function LoadedComparison(props: ComparisonProps): ReactElement {
  const { data, error } = useSWRImmutable('comparison code', () => import('./comparison.tsx'));
  if (data) return <data.Comparison {...props} />;
  if (error) return <Alert type="error">{t('notLoaded')}</Alert>;
  return <LoadingOverlay loading className="h-dvh" />;
}

export function CompareDialog({ by, settings, onUsePlan }: ComparisonProps): ReactElement {
  const [open, setOpen] = useState(false);
  const title = t('compare', { by });
  return (
    <Dialog
      sheet
      size="xl"
      title={title}
      open={open}
      onOpenChange={setOpen}
      trigger={
        <Button variant="secondary" size="sm">
          {title}
        </Button>
      }
    >
      <LoadedComparison
        by={by}
        settings={settings}
        onUsePlan={
          onUsePlan &&
          ((chosen) => {
            setOpen(false);
            onUsePlan(chosen);
          })
        }
      />
    </Dialog>
  );
}
