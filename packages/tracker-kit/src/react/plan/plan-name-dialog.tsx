import { Button, Dialog, DialogClose, DialogFooter, TextField } from '@app/ui';
import { useState, type ReactElement, type SubmitEvent } from 'react';
import { MAX_PLAN_NAME_LENGTH, MAX_SAVED_PLANS } from '../../limits/saved-plan.ts';
import { t } from './messages.ts';

export interface PlanNameDialogProps {
  /** The plan's name so far. Without one, the dialog saves a new plan. */
  name?: string | undefined;
  /** Gets the name, without spaces at its ends. The caller closes the dialog once it is saved. */
  onSave: (name: string) => void;
  onClose: () => void;
  busy?: boolean;
  /** Why the last name was not saved. */
  error?: string | undefined;
}

/** Asks what to call a saved plan. It is open for as long as it is drawn. */
export function PlanNameDialog(props: PlanNameDialogProps): ReactElement {
  const [typed, setTyped] = useState(props.name ?? '');
  const [sent, setSent] = useState<string | null>(null);
  const name = typed.trim();
  const bounds = { length: MAX_PLAN_NAME_LENGTH, plans: MAX_SAVED_PLANS };
  const tooLong = name.length > bounds.length ? t('name.tooLong', bounds) : undefined;
  const refusal = name === '' ? t('name.required') : props.error;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setSent(name);
    if (name !== '' && !tooLong) props.onSave(name);
  }

  return (
    <Dialog
      open
      size="sm"
      onOpenChange={props.onClose}
      title={t(props.name === undefined ? 'name.saveTitle' : 'name.renameTitle')}
      description={props.name === undefined && t('name.saveAbout')}
    >
      <form noValidate onSubmit={submit}>
        <TextField
          label={t('name.label')}
          hint={t('name.hint', bounds)}
          autoComplete="off"
          value={typed}
          error={tooLong ?? (sent === name ? refusal : undefined)}
          onChange={(event) => setTyped(event.target.value)}
        />
        <DialogFooter>
          <DialogClose>{t('cancel')}</DialogClose>
          <Button type="submit" loading={props.busy}>
            {t('name.save')}
          </Button>
        </DialogFooter>
      </form>
    </Dialog>
  );
}
