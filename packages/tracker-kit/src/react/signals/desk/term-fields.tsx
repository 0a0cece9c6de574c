import { Chip, SegmentedControl, Select, TextField } from '@app/ui';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { checkDraft, type SignalDraft } from '../../../signals/drafts.ts';
import { pairIn } from '../../../signals/reader/read-asset.ts';
import { SIGNAL_LIMITS } from '../../../signals/record/signal.ts';
import { isZone } from '../../../signals/zoned-time.ts';
import { readPayout } from '../../day/read-payout.ts';
import { NO_FIGURE } from '../../figures.tsx';
import { AmountField } from '../../plan/amount-field.tsx';
import { t as signalText } from '../messages.ts';
import { t } from './messages.ts';

export type DraftErrors = Partial<Record<keyof SignalDraft, string>>;

export interface FieldsProps {
  draft: SignalDraft;
  errors: DraftErrors;
  onChange: (changes: Partial<SignalDraft>) => void;
}

const EXPIRIES = [5, 10, 15, 30, 60, 120, 180, 240, 300, 600, 900, 1800, 3600, 7200, 14_400];
const GALES = ['0', '1', '2', '3'].map((count) => ({ value: count, label: count }));

function lengthOf(seconds: number): string {
  if (seconds % 3600 === 0) return t('length', { unit: 'hours', count: seconds / 3600 });
  if (seconds % 60 === 0) return t('length', { unit: 'minutes', count: seconds / 60 });
  return t('length', { unit: 'seconds', count: seconds });
}

/** A draft as it was typed, in the form that is published: `eurusd otc` is EUR/USD, OTC. */
export function tidied(draft: SignalDraft): SignalDraft {
  const typed = draft.asset.trim().replace(/\s+/g, ' ').toUpperCase();
  const name = typed.replace(/[ _(-]+OTC\)?$/, '');
  const payout = readPayout(draft.payout);
  return {
    ...draft,
    code: null,
    asset: pairIn(name) ?? name,
    otc: draft.otc || name !== typed,
    payout: payout.ok ? payout.value : draft.payout,
  };
}

/** What keeps a tidied draft from being published, beside the field to blame. */
export function errorsOf(draft: SignalDraft, now: number): DraftErrors {
  const payout = readPayout(draft.payout);
  const errors: DraftErrors = {
    ...(!draft.asset && { asset: t('needAsset') }),
    ...(!draft.direction && { direction: t('needDirection') }),
    ...(draft.expiry_seconds === null && { expiry_seconds: t('needChoice') }),
    ...(draft.gales === null && { gales: t('needChoice') }),
    ...(!payout.ok && { payout: payout.reason }),
    ...(!(draft.date && draft.time) && { time: t('needTime') }),
    ...(!isZone(draft.zone) && { zone: t('needZone') }),
  };
  const fault = Object.keys(errors).length === 0 && checkDraft(draft, now).fault;
  return fault ? { time: t(`fault.${fault}`) } : errors;
}

export function AssetField({ draft, errors, onChange }: FieldsProps): ReactElement {
  return (
    <div className="tk:flex tk:items-start tk:gap-2">
      <TextField
        hideLabel
        label={t('asset')}
        placeholder={t('assetHint')}
        className="tk:min-w-0 tk:flex-1"
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        maxLength={SIGNAL_LIMITS.max_asset_length}
        value={draft.asset}
        error={errors.asset}
        onChange={({ target }) => onChange({ asset: target.value })}
      />
      <Chip
        className="tk:min-h-control tk:rounded-md"
        pressed={draft.otc}
        onPressedChange={(otc) => onChange({ otc })}
      >
        {t('otc')}
      </Chip>
    </div>
  );
}

export function DirectionField({ draft, errors, onChange }: FieldsProps): ReactElement {
  return (
    <SegmentedControl
      hideLabel
      label={t('direction')}
      className="tk:[&_label]:min-h-12"
      value={draft.direction ?? ''}
      error={errors.direction}
      onValueChange={(direction) => onChange({ direction })}
      options={[
        { value: 'up', label: signalText('up'), icon: <ArrowUp />, tone: 'gain' },
        { value: 'down', label: signalText('down'), icon: <ArrowDown />, tone: 'loss' },
      ]}
    />
  );
}

export function SettingFields({ draft, errors, onChange }: FieldsProps): ReactElement {
  const expiries = [...new Set([...EXPIRIES, draft.expiry_seconds ?? 60])].toSorted(
    (a, b) => a - b,
  );
  return (
    <div className="tk:flex tk:flex-wrap tk:items-start tk:gap-2">
      <Select
        label={t('expiry')}
        className="tk:grow tk:basis-28"
        placeholder={NO_FIGURE}
        options={expiries.map((seconds) => ({ value: String(seconds), label: lengthOf(seconds) }))}
        value={String(draft.expiry_seconds)}
        error={errors.expiry_seconds}
        onValueChange={(seconds) => onChange({ expiry_seconds: Number(seconds) })}
      />
      <Select
        label={t('gales')}
        className="tk:grow tk:basis-18"
        placeholder={NO_FIGURE}
        options={GALES}
        value={String(draft.gales)}
        error={errors.gales}
        onValueChange={(gales) => onChange({ gales: Number(gales) })}
      />
      <AmountField
        label={t('payout')}
        endAdornment="%"
        className="tk:grow tk:basis-22 tk:[&_input]:ps-1 tk:[&_input]:pe-1"
        value={draft.payout}
        error={errors.payout}
        onValueChange={(payout) => onChange({ payout })}
      />
    </div>
  );
}

export function TimeFields({ draft, errors, onChange }: FieldsProps): ReactElement {
  return (
    <div className="tk:grid tk:grid-cols-2 tk:items-start tk:gap-2">
      <TextField
        type="date"
        label={t('date')}
        value={draft.date}
        onChange={({ target }) => onChange({ date: target.value })}
      />
      <TextField
        type="time"
        label={t('time')}
        step={draft.time.length > 5 ? 1 : 60}
        value={draft.time}
        error={errors.time}
        onChange={({ target }) => onChange({ time: target.value })}
      />
    </div>
  );
}

export function ZoneField({ draft, errors, onChange }: FieldsProps): ReactElement {
  return (
    <TextField
      label={t('zone')}
      hint={t('zoneHint')}
      autoComplete="off"
      autoCapitalize="none"
      spellCheck={false}
      value={draft.zone}
      error={errors.zone}
      onChange={({ target }) => onChange({ zone: target.value.trim() })}
    />
  );
}
