export { useSite, useSiteName } from '../api/resources/site.ts';
