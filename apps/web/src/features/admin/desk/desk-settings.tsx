import { DeskDefaultsForm } from '@app/tracker-kit/react';
import type { DeskDefaults } from '@app/tracker-kit/signals';
import { Button, Card, CardContent, Checkbox, Dialog } from '@app/ui';
import { Settings2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { paths } from '../../../paths.ts';
import { useUser } from '../../../session/use-user.ts';
import { LinkButton } from '../../../site/links.tsx';
import type { DeskActions } from './desk-actions.ts';
import { t } from './messages.ts';

export function SettingsButton({
  defaults,
  actions,
}: {
  defaults: DeskDefaults;
  actions: DeskActions;
}): ReactElement {
  const [isOpen, setOpen] = useState(false);
  async function save(changed: DeskDefaults): Promise<string | null> {
    const failure = await actions.saveDefaults(changed);
    if (!failure) setOpen(false);
    return failure;
  }
  return (
    <Dialog
      sheet
      open={isOpen}
      onOpenChange={setOpen}
      title={t('settingsTitle')}
      description={t('settingsAbout')}
      trigger={
        <Button variant="ghost" size="icon" aria-label={t('settings')}>
          <Settings2 />
        </Button>
      }
    >
      <DeskDefaultsForm defaults={defaults} onSave={save} />
    </Dialog>
  );
}

export function RecordSwitch({
  isOn,
  actions,
}: {
  isOn: boolean;
  actions: DeskActions;
}): ReactElement {
  const isOwner = useUser().role === 'owner';
  const [wanted, setWanted] = useState<boolean | null>(null);
  async function change(on: boolean): Promise<void> {
    if (wanted !== null) return;
    setWanted(on);
    await actions.showRecord(on);
    setWanted(null);
  }
  return (
    <Card title={t('recordPage')}>
      <CardContent className="flex flex-col items-start gap-3">
        <Checkbox
          label={t('showRecord')}
          hint={t(isOwner ? 'showRecordHint' : 'ownersOnly')}
          checked={wanted ?? isOn}
          disabled={!isOwner}
          onChange={({ target }) => void change(target.checked)}
        />
        {isOn && (
          <LinkButton to={paths.record} variant="secondary" size="sm">
            {t('openRecord')}
          </LinkButton>
        )}
      </CardContent>{' '}
    </Card>
  );
}
