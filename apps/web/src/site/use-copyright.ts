import { useSiteName } from '../api/resources/site.ts';
import { t } from './messages.ts';

const YEAR = String(new Date().getFullYear());

export function useCopyright(): string {
  return t('copyright', { year: YEAR, name: useSiteName() });
}
