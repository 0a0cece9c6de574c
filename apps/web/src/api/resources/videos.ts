import type { Video } from '@app/api/contract';
import type { ApiError } from '../api-error.ts';
import { usePublicRead, useRead, type Read } from '../use-api.ts';

/** Undefined while it is on its way, when there is none, and after a failure. */
export function useWelcomeVideo(): Video | undefined {
  const { data } = usePublicRead('/videos/welcome-video', { shouldRetryOnError: false });
  return data?.success ? data.data : undefined;
}

/** A failure is not tried again unasked, so `onError` is called once for it. */
export function useTutorials(onError: (error: ApiError) => void): Read<'/videos/tutorials'> {
  return useRead('/videos/tutorials', {
    revalidateOnFocus: false,
    shouldRetryOnError: false,
    onError,
  });
}
