import type { Site, SiteReply } from '@app/api/contract';
import type { SWRResponse } from 'swr';
import type { ApiError } from '../api/api-error.ts';
import { usePublicApi } from '../api/use-api.ts';

/** For when the server cannot be asked. */
const DEFAULT_NAME = 'S.O';

export function useSite(): { site: Site | undefined; read: SWRResponse<SiteReply, ApiError> } {
  const read = usePublicApi<SiteReply>('/site', { revalidateIfStale: false });
  return { site: read.data?.data, read };
}

/** Empty until known, so that a renamed site never shows the default name first. */
export function useSiteName(): string {
  const { site, read } = useSite();
  return site?.name ?? (read.error ? DEFAULT_NAME : '');
}
