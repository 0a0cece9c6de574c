import { toast } from '@app/ui';

/** At the bottom, where it does not cover the next stake. */
export function toastError(message: string): void {
  toast.error(message, { position: 'bottom-center' });
}
