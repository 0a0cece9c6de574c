import { Card, ContactList } from '@app/ui';
import { Bot, Mail, MapPin, MessageCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { LoadFailure } from '../../api/load-failure.tsx';
import { useSite } from '../../api/resources/site.ts';
import { t } from './messages.ts';

export function ContactDetails(): ReactElement {
  const { site, read } = useSite();
  const text = site?.support_email;
  const ways = [
    { label: t('supportEmail'), icon: <Mail />, text, href: `mailto:${text}`, verbatim: true },
    {
      label: t('messaging'),
      icon: <MessageCircle />,
      text: site?.support_chat_url && t('chat'),
      href: site?.support_chat_url,
    },
    {
      label: t('channel'),
      icon: <Bot />,
      text: site?.gate_bot_url && t('bot'),
      href: site?.gate_bot_url,
    },
    { label: t('office'), icon: <MapPin />, text: site?.office_address, verbatim: true },
  ];
  return (
    <Card title={t('detailsTitle')} aria-busy={!site && !read.error}>
      {!site && read.error ? (
        <LoadFailure title={t('detailsFailed')} read={read} />
      ) : (
        <ContactList ways={ways} loading={!site} />
      )}
    </Card>
  );
}
