import { Checkbox } from '@app/ui';
import type { ReactElement } from 'react';
import { t } from './messages.ts';

interface ShortcutsSwitchProps {
  on: boolean;
  onChange: (on: boolean) => void;
}

/** Turns the keys that record a mark on and off. A phone has no keys, so it is spared the choice. */
export function ShortcutsSwitch({ on, onChange }: ShortcutsSwitchProps): ReactElement {
  return (
    <Checkbox
      label={t('shortcuts')}
      className="tk:pointer-coarse:max-md:hidden"
      checked={on}
      onChange={(event) => onChange(event.target.checked)}
    />
  );
}
