import { Select, type SelectOption } from '@app/ui';
import { useState, type ReactElement } from 'react';

const CURRENCIES: SelectOption[] = [
  { value: 'USD', label: 'US dollar', detail: '$' },
  { value: 'BRL', label: 'Brazilian real', detail: 'R$' },
  { value: 'EUR', label: 'Euro', detail: '€' },
];

export default function SelectExample(): ReactElement {
  const [currency, setCurrency] = useState('');

  return (
    <div style={{ display: 'grid', gap: 16, maxWidth: 360 }}>
      <Select
        label="Currency"
        placeholder="Choose one"
        options={CURRENCIES}
        value={currency}
        onValueChange={setCurrency}
      />
    </div>
  );
}
