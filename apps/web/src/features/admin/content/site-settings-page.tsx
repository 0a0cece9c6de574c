import type { AdminSite } from '@app/api/contract';
import { formatAmount } from '@app/tracker-kit';
import { Alert, Card, CardContent, PageFrame, TextArea, TextField } from '@app/ui';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { fieldOf } from '../../../api/field-errors.ts';
import { useAdminSite } from '../../../api/resources/admin-site.ts';
import { Loaded } from '../parts/loaded.tsx';
import { OutdatedTexts } from '../parts/outdated-texts.tsx';
import { SaveForm } from '../parts/save-form.tsx';
import { useSeenForm } from '../parts/use-seen-form.ts';
import { t } from './messages.ts';

const COLUMNS = 'grid gap-4 sm:grid-cols-2';
const LINKS = [
  'messaging_group_url',
  'messaging_channel_url',
  'support_chat_url',
  'gate_bot_url',
  'short_video_url',
  'video_site_url',
] as const;

type Typed = Record<keyof AdminSite, string>;
type Hinted = Exclude<keyof Typed, 'name' | 'tagline' | 'office_address'>;

function typedOf(site: AdminSite): Typed {
  return { ...site, brokers: site.brokers.join('\n'), currency: site.currency.toUpperCase() };
}

interface EditorProps extends ReturnType<typeof useAdminSite> {
  stored: AdminSite;
}

function Editor({ stored, read, save }: EditorProps): ReactElement {
  const { form, onSave } = useSeenForm(
    stored,
    typedOf,
    (typed, seen) => save({ ...typed, brokers: typed.brokers.split('\n'), seen }),
    async () => (await read.mutate())?.data,
  );
  const was = stored.currency.toUpperCase();
  const currency = useWatch({ control: form.control, name: 'currency' }).trim().toUpperCase();
  const price = formatAmount('49');
  const hinted = (name: Hinted): { label: string; hint: string } => ({
    label: t(name),
    hint: t(`${name}.hint`, { price }),
    ...fieldOf(form, name),
  });

  return (
    <SaveForm form={form} onSave={onSave}>
      <Card title={t('brand')}>
        <CardContent className={COLUMNS}>
          <TextField label={t('name')} {...fieldOf(form, 'name')} />
          <TextField label={t('tagline')} {...fieldOf(form, 'tagline')} />
          <TextField className="col-span-full" {...hinted('hero_headline')} />
        </CardContent>
      </Card>
      <Card title={t('business')}>
        <CardContent className={COLUMNS}>
          <TextField type="email" {...hinted('support_email')} />
          <TextField {...hinted('currency')} />
          {currency.length === 3 && currency !== was && (
            <Alert type="warning" title={t('currency.warning')} className="col-span-full">
              {t('currency.effects', { was, currency, price })}
            </Alert>
          )}
          <TextArea label={t('office_address')} {...fieldOf(form, 'office_address')} />
          <TextArea {...hinted('brokers')} />
        </CardContent>
      </Card>
      <Card title={t('links')} description={t('links.description')}>
        <CardContent className={COLUMNS}>
          {LINKS.map((name) => (
            <TextField key={name} inputMode="url" {...hinted(name)} />
          ))}
        </CardContent>
      </Card>
    </SaveForm>
  );
}

export default function SiteSettingsPage(): ReactElement {
  const { read, save } = useAdminSite();
  return (
    <PageFrame narrow title={t('site')} description={t('site.description')}>
      <OutdatedTexts kind="site" stored={read.data} />
      <Loaded read={read} failure={t('site.failure')} cards={3}>
        {(stored) => <Editor stored={stored} read={read} save={save} />}
      </Loaded>
    </PageFrame>
  );
}
