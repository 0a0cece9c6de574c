import type { AdminLanguages } from '@app/api/contract';
import { Card, PageFrame, Select } from '@app/ui';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useAdminLanguages } from '../../../api/resources/admin-languages.ts';
import { languageName } from '../parts/language-name.ts';
import { Loaded } from '../parts/loaded.tsx';
import { ChoiceForm } from './choice-form.tsx';
import { t } from './messages.ts';
import { TextLists } from './text-lists.tsx';

function gapsIn({ gaps }: AdminLanguages, language: string): string | undefined {
  const own = gaps.filter((gap) => gap.language === language);
  const total = (name: 'missing' | 'outdated'): number =>
    own.reduce((sum, gap) => sum + gap[name], 0);
  return own.length > 0
    ? t('gaps', { missing: total('missing'), outdated: total('outdated') })
    : undefined;
}

function Texts({ stored }: { stored: AdminLanguages }): ReactElement {
  const { offered, written } = stored;
  const [search, setSearch] = useSearchParams();
  const language =
    offered.find((code) => code === search.get('into')) ??
    offered.find((code) => code !== written) ??
    written;
  return (
    <>
      <Card title={t('texts')} description={t('texts.description')}>
        <Select
          className="sm:max-w-sm"
          label={t('which')}
          hint={gapsIn(stored, language) ?? t('noGaps')}
          options={offered.map((value) => ({ value, label: languageName(value) }))}
          value={language}
          onValueChange={(into) => setSearch({ into }, { replace: true })}
        />
      </Card>
      <TextLists key={language} language={language} />
    </>
  );
}

export default function LanguagesPage(): ReactElement {
  const choice = useAdminLanguages();
  return (
    <PageFrame narrow title={t('title')} description={t('description')}>
      <Loaded read={choice.read} failure={t('failure')} cards={3}>
        {(stored) => (
          <>
            <ChoiceForm {...choice} stored={stored} />
            <Texts stored={stored} />
          </>
        )}
      </Loaded>
    </PageFrame>
  );
}
