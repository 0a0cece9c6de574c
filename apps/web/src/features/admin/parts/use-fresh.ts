import type { SWRResponse } from 'swr';
import type { ApiError } from '../../../api/api-error.ts';
import { useApi } from '../../../api/use-api.ts';

export type Read<Reply> = SWRResponse<Reply, ApiError>;

/** Asks again on every visit, because a change on one page of the console shows on the others. */
export function useFresh<Reply>(path: string | null, keepPreviousData = false): Read<Reply> {
  return useApi<Reply>(path, { dedupingInterval: 0, keepPreviousData });
}
