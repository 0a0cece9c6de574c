import type { AdminSite, AdminSiteReply, SiteRequest } from '@app/api/contract';
import { Alert, Card, PageHeader, TextArea, TextField } from '@app/ui';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { fieldOf } from '../../../api/field-errors.ts';
import { request } from '../../../api/client.ts';
import { useSite } from '../../../site/use-site.ts';
import { Loaded } from '../parts/loaded.tsx';
import { SaveForm } from '../parts/save-form.tsx';
import { useFresh, type Read } from '../parts/use-fresh.ts';
import { useSettingsForm } from '../parts/use-settings-form.ts';

const PATH = '/admin/site';
const COLUMNS = 'grid gap-4 sm:grid-cols-2';

type Typed = Record<keyof SiteRequest, string>;

const LINKS: [name: keyof Typed, label: string, hint: string][] = [
  ['messaging_group_url', 'Group link', 'The community and support group.'],
  ['messaging_channel_url', 'Channel link', 'The public channel, not the paid one.'],
  ['support_chat_url', 'Support chat link', 'Where crypto payers send their proof.'],
  ['gate_bot_url', 'Bot link', 'The bot that admits members to the signal channel.'],
  ['short_video_url', 'Short videos link', 'Under Follow Us in the footer.'],
  ['video_site_url', 'Video site link', 'Under Follow Us in the footer.'],
];

function typedOf(site: AdminSite): Typed {
  return { ...site, brokers: site.brokers.join('\n'), currency: site.currency.toUpperCase() };
}

function Editor({ stored, read }: { stored: AdminSite; read: Read<AdminSiteReply> }): ReactElement {
  const [form, showSaved] = useSettingsForm(typedOf(stored));
  const shown = useSite().read;
  const was = stored.currency.toUpperCase();
  const currency = useWatch({ control: form.control, name: 'currency' }).trim().toUpperCase();

  async function save(typed: Typed): Promise<AdminSiteReply> {
    const body: SiteRequest = { ...typed, brokers: typed.brokers.split('\n') };
    const reply = await request<AdminSiteReply>(PATH, { method: 'PUT', body });
    showSaved(typedOf(reply.data));
    await read.mutate(reply, { revalidate: false });
    void shown.mutate();
    return reply;
  }

  return (
    <SaveForm form={form} onSave={save}>
      <Card title="Brand" bodyClassName={COLUMNS}>
        <TextField label="Name" {...fieldOf(form, 'name')} />
        <TextField label="Tagline" {...fieldOf(form, 'tagline')} />
        <TextField
          label="Headline"
          className="col-span-full"
          hint="On the home page. Promise no profit: Stripe prohibits get-rich-quick offers."
          {...fieldOf(form, 'hero_headline')}
        />
      </Card>
      <Card title="Business" bodyClassName={COLUMNS}>
        <TextField
          label="Support e-mail"
          type="email"
          hint="Shown on Contact, and gets a copy of each message."
          {...fieldOf(form, 'support_email')}
        />
        <TextField
          label="Currency"
          hint="Such as USD or EUR. Prices are not converted: 49.00 stays 49.00."
          {...fieldOf(form, 'currency')}
        />
        {currency.length === 3 && currency !== was && (
          <Alert type="warning" title="Prices keep their numbers" className="col-span-full">
            A plan at 49.00 {was} will sell for 49.00 {currency} as soon as you save. Set the new
            prices under Plans straight after.
          </Alert>
        )}
        <TextArea label="Office address" {...fieldOf(form, 'office_address')} />
        <TextArea
          label="Brokers"
          hint="One on each line. Signals are for the first."
          {...fieldOf(form, 'brokers')}
        />
      </Card>
      <Card title="Links" bodyClassName={COLUMNS}>
        {LINKS.map(([name, label, hint]) => (
          <TextField
            key={name}
            label={label}
            hint={hint}
            inputMode="url"
            {...fieldOf(form, name)}
          />
        ))}
      </Card>
    </SaveForm>
  );
}

export default function SiteSettingsPage(): ReactElement {
  const read = useFresh<AdminSiteReply>(PATH);
  return (
    <div className="flex max-w-4xl flex-col gap-4">
      <PageHeader
        className="mb-2"
        title="Site settings"
        description="The names, texts and links that visitors see, on the site and in its mail."
      />
      <Loaded read={read} failure="The settings could not be loaded" cards={3}>
        {({ data }) => <Editor stored={data} read={read} />}
      </Loaded>
    </div>
  );
}
