import { TextList } from '@app/ui';
import type { ReactElement } from 'react';

export default function TextListExample(): ReactElement {
  return (
    <TextList
      numbered
      items={[
        'Open your authenticator app.',
        'Scan the code.',
        'Enter the six digits that it shows.',
      ]}
    />
  );
}
