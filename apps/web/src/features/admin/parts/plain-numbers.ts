import { formatsTag } from '@app/messages/formats';
import { parseAmount } from '@app/tracker-kit';

/** A `MoneyField`'s text as the plain decimal to send. Enter submits before the field has tidied it. */
export function plainAmount(text: string): string {
  const read = parseAmount(text);
  return read.ok ? read.value : text;
}

/** A count as its reader typed it, such as `1.000`, in plain digits. The server refuses the rest. */
export function plainCount(typed: string): string {
  const read = parseAmount(typed, formatsTag());
  return read.ok && /^[\d.,\s]+$/.test(typed) ? read.value.replace(/\.00$/, '') : typed;
}
