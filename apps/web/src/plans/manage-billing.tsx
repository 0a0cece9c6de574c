import { Button, type ButtonProps } from '@app/ui';
import type { ReactElement } from 'react';
import { openPortal } from '../api/resources/checkout.ts';
import { useAction } from '../api/use-action.ts';

/** Leads to Stripe's pages for changing the card, paying what is due, or cancelling. */
export function ManageBilling(
  props: Pick<ButtonProps, 'variant' | 'size' | 'children'>,
): ReactElement {
  const [open, busy] = useAction(async () => location.assign(await openPortal()));
  return <Button {...props} loading={busy} onClick={open} />;
}
