import type { SitePage } from '@app/api/contract';
import { usePublicRead, type Read } from '../use-api.ts';

export function useSitePage(slug: SitePage['slug']): Read<'/site/page'> {
  return usePublicRead('/site/page', { query: { slug } });
}
