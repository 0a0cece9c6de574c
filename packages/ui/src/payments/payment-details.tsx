import type { ReactElement } from 'react';
import { QrCode } from '../display/qr-code.tsx';
import { CopyField } from './copy-field.tsx';
import { t } from './messages.ts';

export interface PaymentDetailsProps {
  /** The way to pay, such as USDT. It names the QR code. */
  name: string;
  /** Plain text, which keeps its line breaks. */
  instructions: string;
  /** What the payer copies or scans. */
  address: string;
}

/** Where to send money. Copying comes first, since a phone cannot scan its own screen. */
export function PaymentDetails({ name, instructions, address }: PaymentDetailsProps): ReactElement {
  return (
    <div
      data-slot="payment-details"
      className="ui:flex ui:w-full ui:flex-col ui:gap-5 ui:sm:flex-row"
    >
      <div className="ui:flex ui:min-w-0 ui:flex-1 ui:flex-col ui:gap-4">
        {instructions && (
          <p dir="auto" className="ui:text-sm ui:whitespace-pre-line ui:wrap-anywhere">
            {instructions}
          </p>
        )}
        <CopyField key={address} label={t('address')} value={address} />
      </div>
      <QrCode
        value={address}
        label={t('codeOf', { method: name })}
        className="ui:max-sm:self-center"
      />
    </div>
  );
}
