import { Dialog, FormFrame, Select, TextField } from '@app/ui';
import { useState, type ReactElement, type SubmitEvent } from 'react';
import {
  assetName,
  attemptsEnd,
  SIGNAL_LIMITS,
  type Attempt,
  type Signal,
} from '../../../signals/record/signal.ts';
import { resultText } from '../wording.ts';
import { t } from './messages.ts';
import { endingAt, galesOf } from './result-buttons.tsx';

export interface AmendDialogProps {
  /** One with a result is corrected, and one without is withdrawn. */
  signal: Signal;
  /** The server's time, in milliseconds since 1970. */
  now: number;
  /** Each resolves to why it failed, or to null, which closes the dialog. */
  onCorrect: (attempts: Attempt[], reason: string) => Promise<string | null>;
  onWithdraw: (reason: string) => Promise<string | null>;
  onClose: () => void;
}

/** Asks for the public reason of a correction or a withdrawal. Draw it only while it is open. */
export function AmendDialog({
  signal,
  now,
  onCorrect,
  onWithdraw,
  onClose,
}: AmendDialogProps): ReactElement {
  const [result, setResult] = useState('');
  const [reason, setReason] = useState('');
  const [isChecked, setChecked] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);

  const kind = signal.attempts ? 'correct' : 'withdraw';
  const endings = [
    ...galesOf(signal).map((gale) => endingAt(gale, 'win')),
    endingAt(signal.gales, 'loss'),
    ...galesOf(signal).map((gale) => endingAt(gale, 'tie')),
  ].filter((attempts) => String(attempts) !== String(signal.attempts));
  const chosen = endings.find((attempts) => String(attempts) === result);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    setChecked(true);
    if (!reason.trim() || (kind === 'correct' && !chosen)) return;
    setBusy(true);
    const failed = await (chosen ? onCorrect(chosen, reason) : onWithdraw(reason));
    setBusy(false);
    setFailure(failed);
    if (!failed) onClose();
  }

  return (
    <Dialog
      open
      sheet
      onOpenChange={onClose}
      title={t(`${kind}Title`, { asset: assetName(signal) })}
      description={t(`${kind}About`)}
    >
      <FormFrame
        inDialog
        busy={isBusy}
        error={failure}
        submitLabel={t(kind)}
        submitVariant={kind === 'withdraw' ? 'danger' : 'primary'}
        onSubmit={(event) => void submit(event)}
      >
        {kind === 'correct' && (
          <Select
            label={t('rightResult')}
            placeholder={t('choose')}
            options={endings.map((attempts) => ({
              value: String(attempts),
              label: resultText(attempts),
              disabled: now < attemptsEnd(signal, attempts.length),
            }))}
            value={result}
            error={isChecked && !chosen ? t('needChoice') : undefined}
            onValueChange={setResult}
          />
        )}
        <TextField
          label={t('reason')}
          autoComplete="off"
          maxLength={SIGNAL_LIMITS.max_note_length}
          value={reason}
          error={isChecked && !reason.trim() ? t('needReason') : undefined}
          onChange={({ target }) => setReason(target.value)}
        />
      </FormFrame>
    </Dialog>
  );
}
