import { AccentField } from '@app/tracker-kit/react';
import { Card, LogoPicker, PageFrame, toast } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { messageOf } from '../../../api/api-error.ts';
import { useAdminBrand, type AdminBrand } from '../../../api/resources/admin-brand.ts';
import { useSiteLogo, useSiteName } from '../../../api/resources/site.ts';
import { Loaded } from '../parts/loaded.tsx';
import { SaveForm } from '../parts/save-form.tsx';
import { useSettingsForm } from '../parts/use-settings-form.ts';
import { drawLogo, MAX_LOGO_BYTES } from './draw-logo.ts';
import { t } from './messages.ts';

function LogoCard({ saveLogo }: Pick<AdminBrand, 'saveLogo'>): ReactElement {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();

  /** Answers with what went wrong, if anything did. */
  async function save(file: File | null): Promise<string | undefined> {
    if (file && file.size > MAX_LOGO_BYTES) return t('logo.tooLarge');
    const pictures = file && (await drawLogo(file));
    if (file && !pictures) return t('logo.unreadable');
    toast.success((await saveLogo(pictures)).message);
    return undefined;
  }
  async function change(file: File | null): Promise<void> {
    setBusy(true);
    setError(await save(file).catch(messageOf));
    setBusy(false);
  }

  return (
    <Card title={t('logo')} description={t('logo.description')}>
      <LogoPicker
        name={useSiteName()}
        src={useSiteLogo()}
        busy={busy}
        error={error}
        onFile={(file) => void change(file)}
        onRemove={() => void change(null)}
      />
    </Card>
  );
}

interface ColourCardProps extends Pick<AdminBrand, 'saveAccent'> {
  stored: { accent: string | null };
}

function ColourCard({ stored, saveAccent }: ColourCardProps): ReactElement {
  const { form, onSave } = useSettingsForm(
    stored,
    ({ accent }) => ({ accent: accent ?? '' }),
    saveAccent,
  );
  const {
    field: { ref, value, onChange },
    fieldState,
  } = useController({ control: form.control, name: 'accent' });
  return (
    <Card title={t('colour')}>
      <SaveForm form={form} onSave={onSave}>
        <AccentField
          ref={ref}
          value={value}
          onValueChange={onChange}
          error={fieldState.error?.message}
        />
      </SaveForm>
    </Card>
  );
}

export default function BrandPage(): ReactElement {
  const { read, saveAccent, saveLogo } = useAdminBrand();
  return (
    <PageFrame narrow title={t('look')} description={t('look.description')}>
      <Loaded read={read} failure={t('look.failure')} cards={2}>
        {(stored) => (
          <>
            <LogoCard saveLogo={saveLogo} />
            <ColourCard stored={stored} saveAccent={saveAccent} />
          </>
        )}
      </Loaded>
    </PageFrame>
  );
}
