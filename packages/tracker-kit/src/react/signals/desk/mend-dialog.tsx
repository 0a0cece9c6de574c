import { Dialog, FormFrame } from '@app/ui';
import { useState, type ReactElement, type SubmitEvent } from 'react';
import type { SignalDraft } from '../../../signals/drafts.ts';
import { trimmed } from '../../figures.tsx';
import { t } from './messages.ts';
import {
  AssetField,
  DirectionField,
  errorsOf,
  SettingFields,
  tidied,
  TimeFields,
  ZoneField,
  type DraftErrors,
} from './term-fields.tsx';

export function PastedText({ children }: { children: string }): ReactElement {
  return (
    <p
      translate="no"
      className="tk:rounded-md tk:bg-subtle tk:px-2.5 tk:py-1.5 tk:text-xs tk:wrap-anywhere tk:whitespace-pre-line tk:text-muted"
    >
      {children}
    </p>
  );
}

interface MendDialogProps {
  draft: SignalDraft;
  now: number;
  onSave: (draft: SignalDraft) => void;
  onClose: () => void;
}

/** One pasted signal as fields. What was in doubt is empty, for the operator to say. */
export function MendDialog({ draft: opened, now, onSave, onClose }: MendDialogProps): ReactElement {
  const [draft, setDraft] = useState({
    ...opened,
    payout: trimmed(opened.payout),
    zone: opened.code === 'unclear_zone' ? '' : opened.zone,
  });
  const [errors, setErrors] = useState<DraftErrors>({});

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const found = errorsOf(tidied(draft), now);
    setErrors(found);
    if (Object.keys(found).length === 0) onSave(tidied(draft));
  }

  function onChange(changes: Partial<SignalDraft>): void {
    setDraft({ ...draft, ...changes });
    setErrors({});
  }

  const fields = { draft, errors, onChange };
  return (
    <Dialog
      open
      sheet
      onOpenChange={onClose}
      title={t('mendTitle')}
      description={opened.code && t(`fault.${opened.code}`)}
    >
      <FormFrame inDialog submitLabel={t('mendSave')} onSubmit={submit}>
        <PastedText>{opened.text}</PastedText>
        <AssetField {...fields} />
        <DirectionField {...fields} />
        <SettingFields {...fields} />
        <TimeFields {...fields} />
        <ZoneField {...fields} />
      </FormFrame>
    </Dialog>
  );
}
