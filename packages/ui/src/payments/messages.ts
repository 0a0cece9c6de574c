import { catalogue } from '@app/messages';

export const t = catalogue('ui.payments', {
  copy: 'Copy {label}',
  copied: 'Copied',
  copyByHand: 'Selected: copy it by hand',
  address: 'Address',
  codeOf: 'QR code of the address for {method}',
});
