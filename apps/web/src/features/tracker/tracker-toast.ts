import { toast } from '@app/ui';

/** At the bottom, where it covers neither the next stake nor its buttons. */
export function toastError(message: string): void {
  toast.error(message, { position: 'bottom-center' });
}
