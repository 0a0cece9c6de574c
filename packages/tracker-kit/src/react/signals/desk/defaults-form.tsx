import { FormFrame } from '@app/ui';
import { useState, type ReactElement, type SubmitEvent } from 'react';
import type { DeskDefaults, SignalDraft } from '../../../signals/drafts.ts';
import { trimmed } from '../../figures.tsx';
import { errorsOf, SettingFields, tidied, ZoneField, type DraftErrors } from './term-fields.tsx';

export interface DeskDefaultsFormProps {
  defaults: DeskDefaults;
  /** Resolves to why it failed, or to null. */
  onSave: (defaults: DeskDefaults) => Promise<string | null>;
}

const NO_SIGNAL = {
  text: '',
  code: null,
  asset: '',
  otc: false,
  direction: null,
  date: '',
  time: '',
};

/** The desk's zone, and the terms that a signal takes when it states none. For a `Dialog`. */
export function DeskDefaultsForm({ defaults, onSave }: DeskDefaultsFormProps): ReactElement {
  const [draft, setDraft] = useState<SignalDraft>({
    ...NO_SIGNAL,
    ...defaults,
    payout: trimmed(defaults.payout),
  });
  const [errors, setErrors] = useState<DraftErrors>({});
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const found = errorsOf(draft, 0);
    setErrors(found);
    const { zone, gales, expiry_seconds, payout } = tidied(draft);
    if (found.zone || found.payout || gales === null || expiry_seconds === null) return;
    setBusy(true);
    setFailure(await onSave({ zone, gales, expiry_seconds, payout }));
    setBusy(false);
  }

  const fields = {
    draft,
    errors,
    onChange: (changes: Partial<SignalDraft>) => setDraft({ ...draft, ...changes }),
  };
  return (
    <FormFrame inDialog busy={isBusy} error={failure} onSubmit={(event) => void submit(event)}>
      <ZoneField {...fields} />
      <SettingFields {...fields} />
    </FormFrame>
  );
}
