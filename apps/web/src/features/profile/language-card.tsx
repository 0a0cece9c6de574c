import { Card } from '@app/ui';
import type { ReactNode } from 'react';
import { LanguageToggle, useOfferedLanguages } from '../../language/language-toggle.tsx';
import { t } from './messages.ts';

export function LanguageCard(): ReactNode {
  if (useOfferedLanguages().length < 2) return null;
  return (
    <Card title={t('language')} description={t('languageHint')}>
      <LanguageToggle named />
    </Card>
  );
}
