import type { TranslatedSubject } from '@app/api/contract';
import { Alert } from '@app/ui';
import { useEffect, useRef, type ReactElement } from 'react';
import { useAdminLanguages } from '../../../api/resources/admin-languages.ts';
import { translationsPage } from '../../../routing/admin-paths.ts';
import { t } from '../messages.ts';
import { PageLink } from './page-link.tsx';

interface OutdatedTextsProps {
  kind: TranslatedSubject['kind'];
  /** What the page edits. When it changes, a translation may have fallen behind. */
  stored: unknown;
}

/** Says, where an original is edited, that its translations are no longer shown. */
export function OutdatedTexts({ kind, stored }: OutdatedTextsProps): ReactElement | null {
  const { data, mutate } = useAdminLanguages().read;
  const seen = useRef(stored);
  useEffect(() => {
    if (seen.current !== undefined && seen.current !== stored) void mutate();
    seen.current = stored;
  }, [stored, mutate]);

  const gaps = data?.data.gaps.filter((gap) => gap.kind === kind && gap.outdated > 0) ?? [];
  const [first] = gaps;
  if (!first) return null;
  const count = gaps.reduce((sum, { outdated }) => sum + outdated, 0);
  return (
    <Alert type="warning" title={t('outdated', { count })}>
      <p>{t('outdated.effect')}</p>
      <PageLink to={translationsPage(first.language)}>{t('outdated.review')}</PageLink>
    </Alert>
  );
}
