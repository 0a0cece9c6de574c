import { Clauses, SitePage } from '@app/ui';
import type { ReactElement } from 'react';
import { paths } from '../../paths.ts';
import { linkTo } from '../../site/links.tsx';
import { t } from './messages.ts';

const RULES = [
  'refunds',
  'disputes',
  'questions',
  'risk',
  'modes',
  'proof',
  'sharing',
  'instructions',
  'respect',
  'address',
] as const;

/** Their texts must stay true to the server's tables, to `StorageKey` and to the offline store. */
const KEPT = [
  'account',
  'signIns',
  'payments',
  'days',
  'setup',
  'messages',
  'channel',
  'staff',
  'abuse',
  'logs',
  'browser',
  'device',
  'companies',
] as const;

function clause(name: (typeof RULES | typeof KEPT)[number]): { title: string; text: string } {
  return { title: t(`${name}Title`), text: t(`${name}Text`) };
}

export default function PrivacyPage(): ReactElement {
  return (
    <SitePage title={t('title')} description={t('description')}>
      <Clauses
        numbered
        title={t('rulesTitle')}
        summary={t('rulesSummary')}
        clauses={RULES.map(clause)}
      />
      <Clauses
        title={t('keptTitle')}
        summary={t.rich('keptSummary', linkTo(paths.contact))}
        clauses={KEPT.map(clause)}
      />
    </SitePage>
  );
}
