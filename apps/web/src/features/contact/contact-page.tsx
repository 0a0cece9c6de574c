import { SitePage } from '@app/ui';
import { use, type ReactElement } from 'react';
import { UserContext } from '../../session/use-user.ts';
import { ContactDetails } from './contact-details.tsx';
import { ContactForm } from './contact-form.tsx';
import { t } from './messages.ts';

export default function ContactPage(): ReactElement {
  return (
    <SitePage title={t('title')} description={t('description')} inShell={use(UserContext) !== null}>
      <div className="grid gap-4 lg:grid-cols-3">
        <ContactForm className="lg:col-span-2" />
        <ContactDetails />
      </div>
    </SitePage>
  );
}
