import { Checkbox } from '@app/ui';
import { useState, type ReactElement } from 'react';

export default function CheckboxExample(): ReactElement {
  const [remind, setRemind] = useState(true);

  return (
    <Checkbox
      label="Remind me before my plan ends"
      hint={remind ? 'We will send one mail.' : 'We will send nothing.'}
      checked={remind}
      onChange={(event) => setRemind(event.target.checked)}
    />
  );
}
