import { Alert, Button, Dialog, DialogClose, DialogFooter, Select, TextField } from '@app/ui';
import { useState, type ReactElement, type SubmitEvent } from 'react';
import type { Limits } from '../../limits/limits.ts';
import { AmountField } from '../plan/amount-field.tsx';
import { useCurrencySign } from '../plan/currency-sign.ts';
import { t } from './messages.ts';
import { readLimits, type TypedLimits } from './read-limits.ts';

export interface LimitsDialogProps {
  /** What the form starts with. */
  limits: Limits;
  /** Gets the checked limits. The caller closes the dialog once they are saved. */
  onSave: (limits: Limits) => void;
  onClose: () => void;
  busy?: boolean;
  /** Why they were not saved. */
  error?: string | undefined;
}

const USUAL_MINUTES = [15, 30, 60, 120];
const REST_OF_DAY = 'day';

/** Sets the weekly loss limit and the pause. It is open for as long as it is drawn. */
export function LimitsDialog({ limits, ...props }: LimitsDialogProps): ReactElement {
  const sign = useCurrencySign();
  const [typed, setTyped] = useState<TypedLimits>({
    weekly_loss: limits.weekly_loss ?? '',
    pause_after: String(limits.pause_after ?? ''),
    pause_minutes: limits.pause_after === null ? '30' : String(limits.pause_minutes ?? ''),
  });
  const [submitted, setSubmitted] = useState(false);
  const reading = readLimits(typed);
  const errors = submitted ? reading.errors : {};
  const lengths = [...new Set([...USUAL_MINUTES, limits.pause_minutes ?? 30])]
    .toSorted((a, b) => a - b)
    .map((minutes) => ({ value: String(minutes), label: t('length.minutes', { minutes }) }));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setSubmitted(true);
    if (reading.limits) props.onSave(reading.limits);
  }

  return (
    <Dialog open sheet onOpenChange={props.onClose} title={t('title')} description={t('about')}>
      <form noValidate onSubmit={submit}>
        <div className="tk:grid tk:grid-cols-[repeat(auto-fit,minmax(8.5rem,1fr))] tk:gap-x-3 tk:gap-y-4 tk:sm:grid-cols-2">
          <AmountField
            className="tk:col-span-full"
            label={t('weekly')}
            hint={t('weekly.hint')}
            placeholder={t('off')}
            startAdornment={sign}
            value={typed.weekly_loss}
            error={errors.weekly_loss}
            onValueChange={(weekly_loss) => setTyped({ ...typed, weekly_loss })}
          />
          <TextField
            numeric
            inputMode="numeric"
            autoComplete="off"
            label={t('after')}
            hint={t('after.hint')}
            placeholder={t('off')}
            value={typed.pause_after}
            error={errors.pause_after}
            onChange={(event) => setTyped({ ...typed, pause_after: event.target.value })}
          />
          <Select
            label={t('length')}
            disabled={typed.pause_after.trim() === ''}
            options={[...lengths, { value: REST_OF_DAY, label: t('length.day') }]}
            value={typed.pause_minutes || REST_OF_DAY}
            onValueChange={(length) =>
              setTyped({ ...typed, pause_minutes: length === REST_OF_DAY ? '' : length })
            }
          />
          {props.error && (
            <Alert type="error" className="tk:col-span-full">
              {props.error}
            </Alert>
          )}
        </div>
        <DialogFooter>
          <DialogClose>{t('cancel')}</DialogClose>
          <Button type="submit" loading={props.busy}>
            {t('save')}
          </Button>
        </DialogFooter>
      </form>
    </Dialog>
  );
}
