import { Alert, Button, Chip, ChipGroup, SegmentedControl, TextField } from '@app/ui';
import { Plus, Send } from 'lucide-react';
import { useRef, useState, type ReactElement, type SubmitEvent } from 'react';
import { checkDraft, type DeskDefaults, type SignalDraft } from '../../../signals/drafts.ts';
import {
  assetName,
  SIGNAL_LIMITS,
  type Signal,
  type SignalTerms,
} from '../../../signals/record/signal.ts';
import { clockIn } from '../../../signals/zoned-time.ts';
import { trimmed } from '../../figures.tsx';
import { ignoreSecondClick } from '../../second-click.ts';
import { t as signalText } from '../messages.ts';
import { t } from './messages.ts';
import { newSignalId, type DeskOutcome } from './outcome.ts';
import {
  AssetField,
  DirectionField,
  errorsOf,
  SettingFields,
  tidied,
  TimeFields,
  type DraftErrors,
} from './term-fields.tsx';

/** A signal to publish. With no `entry_at` it enters at once. */
export type NewSignal = Omit<SignalTerms, 'entry_at'> & {
  id: string;
  entry_at?: string;
  note?: string;
};

export interface PublishFormProps {
  defaults: DeskDefaults;
  /** Newest first, each with the terms that it last had. */
  recent: readonly Omit<SignalTerms, 'entry_at' | 'direction'>[];
  /** The desk's signals, by which the form learns that one whose reply was lost did go out. */
  published: readonly Pick<Signal, 'id'>[];
  /** The server's time, in milliseconds since 1970. */
  now: number;
  /** After `unconfirmed`, the next press sends the same signal with the same id. */
  onPublish: (signal: NewSignal) => Promise<DeskOutcome>;
}

const ENTRIES = ['now', 'minute', 'later'] as const;
const MOST_CHIPS = 8;
/** A minute that starts sooner than this leaves nobody time to open the asset. */
const LEAST_NOTICE_MS = 5000;

/** Publishes in three taps: a recent asset, a direction, Publish. */
export function PublishForm({
  defaults,
  recent,
  published,
  now,
  onPublish,
}: PublishFormProps): ReactElement {
  const [typed, setTyped] = useState<Partial<SignalDraft>>({});
  const [entry, setEntry] = useState<(typeof ENTRIES)[number]>('now');
  const [note, setNote] = useState<string | null>(null);
  const [errors, setErrors] = useState<DraftErrors>({});
  const [refusal, setRefusal] = useState('');
  const [unconfirmed, setUnconfirmed] = useState<{ signal: NewSignal; asked: string } | null>(null);
  const [wasFound, setFound] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const isSending = useRef(false);

  const blank = { text: '', code: null, asset: '', otc: false, direction: null, time: '' };
  const today = clockIn(defaults.zone, now).date;
  const draft = { ...blank, ...defaults, payout: trimmed(defaults.payout), date: today, ...typed };
  const chosen = tidied(draft);
  // Tapping the same choices again is the same signal, and must keep its id.
  const asked = JSON.stringify([chosen, entry]);
  const repeat = unconfirmed?.asked === asked ? unconfirmed.signal : null;

  // The direction goes, so that a stray tap on Publish cannot send the same signal again.
  function startAfresh(): void {
    setTyped((was) => ({ ...was, direction: null, time: '' }));
    setNote(null);
    setUnconfirmed(null);
  }
  if (unconfirmed && published.some(({ id }) => id === unconfirmed.signal.id)) {
    startAfresh();
    setFound(true);
  }

  function change(changes: Partial<SignalDraft>): void {
    setTyped({ ...typed, ...changes });
    setErrors({});
    setRefusal('');
    setFound(false);
  }

  function compose(): NewSignal | null {
    const minute = Math.ceil((now + LEAST_NOTICE_MS) / 60_000) * 60_000;
    const timed =
      entry === 'later' ? chosen : { ...chosen, zone: '+00:00', ...clockIn('+00:00', minute) };
    const found = errorsOf(timed, now);
    setErrors(found);
    const terms = Object.keys(found).length === 0 && checkDraft(timed, now).terms;
    if (!terms) return null;
    const { entry_at, ...rest } = terms;
    return {
      id: newSignalId(),
      ...rest,
      ...(entry !== 'now' && { entry_at }),
      ...(note?.trim() && { note }),
    };
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const signal = isSending.current ? null : (repeat ?? compose());
    if (!signal) return;
    isSending.current = true;
    setBusy(true);
    const outcome = await onPublish(signal);
    isSending.current = false;
    setBusy(false);
    setRefusal(outcome.status === 'refused' ? outcome.message : '');
    setUnconfirmed(outcome.status === 'unconfirmed' ? { signal, asked } : null);
    if (outcome.status === 'done') startAfresh();
  }

  const fields = { draft, errors, onChange: change };
  // In the alphabet's order, so that a chip stays under the thumb when its asset is published.
  const chips = recent
    .slice(0, MOST_CHIPS)
    .toSorted((a, b) => (assetName(a) < assetName(b) ? -1 : 1));
  return (
    <form
      noValidate
      className="tk:flex tk:flex-col tk:gap-3"
      onSubmit={(event) => void submit(event)}
    >
      <fieldset disabled={isBusy} className="tk:contents">
        {chips.length > 0 && (
          <ChipGroup label={t('recent')}>
            {chips.map((one) => (
              <Chip
                key={assetName(one)}
                translate="no"
                className="tk:grow tk:px-3"
                pressed={assetName(one) === assetName(chosen)}
                onPressedChange={() => change({ ...one, payout: trimmed(one.payout) })}
              >
                {assetName(one)}
              </Chip>
            ))}
          </ChipGroup>
        )}
        <AssetField {...fields} />
        <DirectionField {...fields} />
        <SettingFields {...fields} />
        <SegmentedControl
          hideLabel
          label={t('entry')}
          hint={entry === 'later' && t('inZone', { zone: defaults.zone })}
          options={ENTRIES.map((value) => ({ value, label: t(`entry.${value}`) }))}
          value={entry}
          onValueChange={(next) => {
            setEntry(next);
            change({});
          }}
        />
        {entry === 'later' && <TimeFields {...fields} />}
        {note !== null && (
          <TextField
            label={t('note')}
            maxLength={SIGNAL_LIMITS.max_note_length}
            value={note}
            onChange={({ target }) => setNote(target.value)}
          />
        )}
      </fieldset>
      <Button type="submit" size="lg" fullWidth loading={isBusy} onClick={ignoreSecondClick}>
        <Send />
        {chosen.asset && chosen.direction
          ? t('publishIt', { asset: assetName(chosen), direction: signalText(chosen.direction) })
          : t('publish')}
      </Button>
      {repeat && <Alert type="warning">{t('unconfirmed')}</Alert>}
      {wasFound && <Alert type="success">{t('found')}</Alert>}
      {refusal && <Alert type="error">{refusal}</Alert>}
      {note === null && (
        <Button
          variant="ghost"
          size="sm"
          className="tk:-my-1.5 tk:self-center"
          onClick={() => setNote('')}
        >
          <Plus />
          {t('addNote')}
        </Button>
      )}
    </form>
  );
}
