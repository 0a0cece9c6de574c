import type { ReactElement } from 'react';
import { SitePage } from '../../site/site-page.tsx';
import { ContactDetails } from './contact-details.tsx';
import { ContactForm } from './contact-form.tsx';

export default function ContactPage(): ReactElement {
  return (
    <SitePage
      title="Contact Us"
      description="Ask about a plan, a payment or the tracker. Support answers seven days a week."
    >
      <div className="grid gap-4 lg:grid-cols-3">
        <ContactForm className="lg:col-span-2" />
        <ContactDetails />
      </div>
    </SitePage>
  );
}
