import { Alert, TextLink } from '@app/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../paths.ts';
import { t } from './messages.ts';
import { useImportSender } from './use-import-sender.ts';

/** Says on other pages that their figures are not whole yet, and keeps the import going. */
export default function UnfinishedNotice(): ReactElement {
  useImportSender();
  const link = (
    <TextLink asChild>
      <Link to={paths.import}>{t('toImport')}</Link>
    </TextLink>
  );
  return (
    <Alert className="mb-5" action={link}>
      {t('unfinished')}
    </Alert>
  );
}
