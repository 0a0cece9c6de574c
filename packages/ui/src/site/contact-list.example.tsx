import { ContactList } from '@app/ui';
import { Clock, Mail } from 'lucide-react';
import type { ReactElement } from 'react';

export default function ContactListExample(): ReactElement {
  return (
    <ContactList
      ways={[
        {
          label: 'Email',
          icon: <Mail />,
          text: 'help@example.com',
          href: 'mailto:help@example.com',
          verbatim: true,
        },
        { label: 'Hours', icon: <Clock />, text: 'Monday to Friday, 09:00 to 17:00 UTC' },
      ]}
    />
  );
}
