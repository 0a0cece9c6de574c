import { lazy, Suspense, type ReactNode } from 'react';
import { useMatch } from 'react-router-dom';
import { UNFINISHED_IMPORT } from '../offline/unfinished-import.ts';
import { useRecorded } from '../offline/use-record.ts';
import { paths } from '../paths.ts';

const Notice = lazy(() => import('../features/import/unfinished-notice.tsx'));

/** Its code is fetched only while an import is unfinished. */
export function UnfinishedImport(): ReactNode {
  const isUnfinished = useRecorded(({ shelf }) => shelf.draft(UNFINISHED_IMPORT) !== undefined);
  const isOnItsPage = useMatch(paths.import) !== null;
  return <Suspense>{isUnfinished && !isOnItsPage && <Notice />}</Suspense>;
}
