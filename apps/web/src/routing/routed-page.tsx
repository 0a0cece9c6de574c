import { useEffect, type ReactElement } from 'react';
import { useSiteName } from '../api/resources/site.ts';
import { GuestOnly, RequirePlan } from './guards.tsx';
import { t } from './messages.ts';
import type { PageRoute } from './route-table.ts';

export function RoutedPage({
  route: { access, title, description, Page },
}: {
  route: PageRoute;
}): ReactElement {
  const name = useSiteName();
  useEffect(() => {
    document.title = name ? t('tabTitle', { page: title, site: name }) : title;
    document.querySelector('meta[name=description]')?.setAttribute('content', description);
  }, [name, title, description]);

  if (access === 'guest')
    return (
      <GuestOnly>
        <Page />
      </GuestOnly>
    );
  if (access === 'member')
    return (
      <RequirePlan>
        <Page />
      </RequirePlan>
    );
  return <Page />;
}
