import { Alert, Button, Dialog, DialogClose, DialogFooter } from '@app/ui';
import { Trash2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement, type SubmitEvent } from 'react';
import { localDate } from '../../../dates.ts';
import type { AnyDay, AnyMark } from '../../../day.ts';
import { wordFault, type Fault } from '../../../fault.ts';
import { stampAfter, type RecordedMark } from '../../../record/day-log.ts';
import type { DayChange } from '../../../record/apply-change.ts';
import { suggestionFor } from '../../../record/suggestion.ts';
import { ignoreSecondClick } from '../../second-click.ts';
import type { MoreAction } from '../trade/trade-buttons.tsx';
import type { TradeTerms } from '../trade/use-next-trade.ts';
import { MarkFields } from './mark-fields.tsx';
import { changedFields, familyOf, formOf, readForm, type MarkForm } from './mark-form.ts';
import { MarkPreview } from './mark-preview.tsx';
import { t } from './messages.ts';

/** A mark to correct, or a new one as `TradePanel`'s `onMore` asks for it. */
export type EditorSubject = { mark: RecordedMark } | { action: MoreAction; terms: TradeTerms };

type Outcome = Fault | null | Promise<Fault | null>;

export interface MarkEditorProps {
  day: AnyDay;
  subject: EditorSubject;
  /** The trader's recent assets, newest first. */
  assets?: readonly string[];
  /** Gets a new mark. It has `at` only if the trader set a time. A fault keeps the form open. */
  onAdd: (mark: AnyMark) => Outcome;
  /** Gets an edit or a removal. A fault keeps the form open. */
  onCorrect: (change: Extract<DayChange, { type: 'edit' | 'remove' }>) => Outcome;
  onClose: () => void;
}

const NO_ASSETS: readonly string[] = [];

function startOf(subject: EditorSubject, day: AnyDay): MarkForm {
  if ('mark' in subject) return formOf(subject.mark);
  const { action, terms } = subject;
  const form = formOf({ marking_type: 'complete', ...terms, at: stampAfter(day, Date.now()) });
  return action === 'forgotten' ? { ...form, direction: undefined } : { ...form, kind: action };
}

/** A trade that was forgotten on an earlier day belongs near that day's last, not at this minute. */
function firstGuess(subject: EditorSubject, { marks }: AnyDay): Partial<MarkForm> {
  const last = marks.at(-1)?.at;
  if (!last || !('action' in subject) || subject.action !== 'forgotten') return {};
  const after = new Date(Date.parse(last) + 1000);
  if (localDate(after) >= localDate()) return {};
  return { time: formOf({ marking_type: 'complete', at: after.toISOString() }).time };
}

/** Corrects or removes any mark, and adds those that one tap cannot. Draw it only while it is open. */
export function MarkEditor({
  day,
  subject,
  assets = NO_ASSETS,
  onAdd,
  onCorrect,
  onClose,
}: MarkEditorProps): ReactElement {
  const [opened] = useState(() => startOf(subject, day));
  const [typed, setTyped] = useState(() => firstGuess(subject, day));
  const [refusals, setRefusals] = useState(0);
  const [fault, setFault] = useState<Fault | null>(null);
  const isSaving = useRef(false);
  const formRef = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (refusals > 0) formRef.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }, [refusals]);

  const form = { ...opened, ...typed };
  const isForgotten = 'action' in subject && subject.action === 'forgotten';
  if (isForgotten && typed.stake === undefined) {
    // Until one is typed, its stake is the one that was due at its time.
    const { at, broker_percent } = readForm(form, opened, day).mark;
    form.stake = suggestionFor(day, { at, broker_percent }).stake;
  }
  const { mark, errors } = readForm(form, opened, day);
  const isRight = Object.keys(errors).length === 0;
  const family = familyOf(form.kind);

  async function finish(save: () => Outcome): Promise<void> {
    if (isSaving.current) return;
    isSaving.current = true;
    const refused = await save();
    if (!refused) return onClose();
    isSaving.current = false;
    return setFault(refused);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!isRight) return setRefusals(refusals + 1);
    return void finish(() => {
      // A trade belongs to its signal only on that asset and in that direction.
      const isSame = form.asset.trim() === opened.asset && form.direction === opened.direction;
      if ('action' in subject) {
        const signal_id = subject.action === 'closed' && isSame && subject.terms.signal_id;
        return onAdd({ ...mark, ...(signal_id && { signal_id }) });
      }
      const fields = {
        ...changedFields(subject.mark, mark),
        ...(subject.mark.signal_id && !isSame && { signal_id: null }),
      };
      if (Object.keys(fields).length === 0) return null;
      return onCorrect({ type: 'edit', mark_id: subject.mark.id, fields });
    });
  }

  return (
    <Dialog
      open
      sheet
      onOpenChange={onClose}
      title={'mark' in subject ? t(`edit.${family}`) : t(`add.${subject.action}`)}
      description={family === 'cash' ? t('cashMeaning') : undefined}
    >
      <form ref={formRef} noValidate onSubmit={submit}>
        <MarkFields
          form={form}
          errors={refusals > 0 ? errors : {}}
          assets={assets}
          asksKind={'mark' in subject || isForgotten}
          onChange={(fields) => setTyped({ ...typed, ...fields })}
        />
        {family === 'trade' && (
          <MarkPreview
            day={day}
            mark={isRight ? mark : null}
            replaces={'mark' in subject ? subject.mark : null}
          />
        )}
        {fault && (
          <Alert type="error" className="tk:mt-3">
            {wordFault(fault)}
          </Alert>
        )}
        <DialogFooter>
          {'mark' in subject && (
            <Button
              variant="secondary"
              className="tk:text-loss tk:sm:me-auto"
              onClick={(event) => {
                ignoreSecondClick(event);
                void finish(() => onCorrect({ type: 'remove', mark_id: subject.mark.id }));
              }}
            >
              <Trash2 />
              {t('remove')}
            </Button>
          )}
          <DialogClose>{t('cancel')}</DialogClose>
          <Button type="submit" onClick={(event) => event.detail > 0 && ignoreSecondClick(event)}>
            {t('mark' in subject ? 'save' : 'record')}
          </Button>
        </DialogFooter>
      </form>
    </Dialog>
  );
}
