import { amountMessage, formatMoney, parseAmount } from '@app/tracker-kit';
import { AmountField } from '@app/tracker-kit/react';
import { useState, type ReactElement } from 'react';

export default function AmountFieldExample(): ReactElement {
  const [balance, setBalance] = useState('1000.00');
  const read = parseAmount(balance);

  return (
    <div style={{ maxWidth: 240 }}>
      <AmountField
        label="Balance"
        startAdornment="$"
        value={balance}
        onValueChange={setBalance}
        hint={read.ok && `Read as ${formatMoney(read.value, 'USD')}.`}
        error={read.ok ? undefined : amountMessage('Balance', read.reason)}
      />
    </div>
  );
}
