import { judgeDay, NO_LIMITS, type Limits } from '@app/tracker-kit';
import { CurrencyProvider, LimitsDialog, LimitsLine } from '@app/tracker-kit/react';
import { useState, type ReactElement } from 'react';

export default function LimitsDialogExample(): ReactElement {
  const [limits, setLimits] = useState<Limits>(NO_LIMITS);
  const [open, setOpen] = useState(false);

  // No day is planned yet, and the week has made nothing.
  const standing = judgeDay(null, [], '0.00');

  return (
    <CurrencyProvider currency="USD">
      <LimitsLine limits={limits} standing={standing} onEdit={() => setOpen(true)} />
      {open && (
        <LimitsDialog
          limits={limits}
          onSave={(saved) => {
            setLimits(saved);
            setOpen(false);
          }}
          onClose={() => setOpen(false)}
        />
      )}
    </CurrencyProvider>
  );
}
