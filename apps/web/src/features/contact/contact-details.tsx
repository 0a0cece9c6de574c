import type { Site } from '@app/api/contract';
import { Card, Skeleton, TextLink } from '@app/ui';
import { Bot, Mail, MapPin, MessageCircle, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { LoadFailure } from '../../api/load-failure.tsx';
import { useSite } from '../../site/use-site.ts';

interface Way {
  label: string;
  Icon: LucideIcon;
  show: (site: Site) => ReactNode;
}

function outside(href: string, text: string): ReactElement {
  return (
    <TextLink href={href} target="_blank" rel="noreferrer">
      {text}
    </TextLink>
  );
}

const WAYS: readonly Way[] = [
  {
    label: 'Support e-mail',
    Icon: Mail,
    show: (site) => <TextLink href={`mailto:${site.support_email}`}>{site.support_email}</TextLink>,
  },
  {
    label: 'Messaging',
    Icon: MessageCircle,
    show: (site) => outside(site.support_chat_url, 'Chat with support'),
  },
  {
    label: 'Signal channel',
    Icon: Bot,
    show: (site) => outside(site.gate_bot_url, 'Open the access bot'),
  },
  { label: 'Office', Icon: MapPin, show: (site) => site.office_address },
];

export function ContactDetails(): ReactElement {
  const { site, read } = useSite();
  return (
    <Card title="Other ways to reach us" aria-busy={!site && !read.error}>
      {!site && read.error ? (
        <LoadFailure title="Our details could not be loaded" read={read} />
      ) : (
        <ul className="flex flex-col gap-6 pt-2 text-sm">
          {WAYS.map(({ label, Icon, show }) => {
            const value = site ? show(site) : <Skeleton className="my-0.5 w-40" />;
            return (
              value && (
                <li key={label} className="flex gap-3">
                  <Icon className="mt-0.5 size-4 shrink-0 text-muted" />
                  <div className="flex min-w-0 flex-col gap-1">
                    <p className="text-muted">{label}</p>
                    <p className="wrap-anywhere whitespace-pre-line">{value}</p>
                  </div>
                </li>
              )
            );
          })}
        </ul>
      )}
    </Card>
  );
}
