import { DatePicker } from '@app/ui';
import { useState, type ReactElement } from 'react';

export default function DatePickerExample(): ReactElement {
  const [day, setDay] = useState('2026-05-18');

  return (
    <div style={{ display: 'grid', gap: 16, maxWidth: 360 }}>
      <DatePicker
        label="Trading day"
        hint="Any day of 2026."
        min="2026-01-01"
        max="2026-12-31"
        value={day}
        onValueChange={setDay}
      />
    </div>
  );
}
