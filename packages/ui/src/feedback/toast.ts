import type { ReactNode } from 'react';
import type * as Region from './toast-region.tsx';
import type { ToastKind, ToastOptions } from './toast-types.ts';

let loading: Promise<typeof Region> | undefined;
let region: typeof Region | undefined;
const listeners = new Set<() => void>();
let count = 0;
let currentId: string | undefined;

/** Fetches the code that draws toasts, once. Calls chained on it run in the order they were made. */
export function loadRegion(): Promise<typeof Region> {
  loading ??= import('./toast-region.tsx').then(
    (loaded) => {
      region = loaded;
      for (const listener of listeners) listener();
      return loaded;
    },
    (error: unknown) => {
      // The next toast tries again.
      loading = undefined;
      throw error;
    },
  );
  return loading;
}

export const loadedRegion = (): typeof Region | undefined => region;

export function onRegionLoad(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function dismiss(id = currentId): void {
  if (id) void loadRegion().then((loaded) => loaded.dismiss(id));
}

function show(kind: ToastKind, content: ReactNode, options: ToastOptions = {}): string {
  const id = options.id ?? `toast-${++count}`;
  if (id !== currentId) dismiss();
  currentId = id;
  void loadRegion().then((loaded) => loaded.show(kind, content, { ...options, id }));
  return id;
}

type ShowToast = (content: ReactNode, options?: ToastOptions) => string;

/** Each call dismisses the toast before it and returns the new one's id. Needs a `Toaster`. */
export const toast: Record<ToastKind, ShowToast> & { dismiss: (id?: string) => void } = {
  blank: (content, options) => show('blank', content, options),
  success: (content, options) => show('success', content, options),
  error: (content, options) => show('error', content, options),
  loading: (content, options) => show('loading', content, options),
  custom: (content, options) => show('custom', content, options),
  dismiss,
};
