export type ToastKind = 'blank' | 'success' | 'error' | 'loading' | 'custom';

export interface ToastOptions {
  /** The id of a toast to update in place, such as the one that `toast.loading` returned. */
  id?: string;
  /** Milliseconds on screen: 4000 by default, and until it is updated for a loading toast. */
  duration?: number;
  /** The `Toaster`'s by default. An updated toast stays where it is. */
  position?: 'top-center' | 'bottom-center';
}
