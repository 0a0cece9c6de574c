import type { Site } from '@app/api/contract';
import { api, API_HOST, type Reply } from '../client.ts';
import { usePublicRead, type Read } from '../use-api.ts';

/** For when the server cannot be asked. */
const DEFAULT_NAME = 'S.O';

export function fetchSite(): Promise<Reply<'get', '/site'>> {
  return api.get('/site', { token: null });
}

export function useSite(): { site: Site | undefined; read: Read<'/site'> } {
  const read = usePublicRead('/site', { revalidateIfStale: false });
  return { site: read.data?.data, read };
}

/** Empty until known, so that a renamed site never shows the default name first. */
export function useSiteName(): string {
  const { site, read } = useSite();
  return site?.name ?? (read.error ? DEFAULT_NAME : '');
}

/** Undefined for the default mark. */
export function useSiteLogo(): string | undefined {
  const logo = useSite().site?.logo;
  return logo ? API_HOST + logo : undefined;
}
