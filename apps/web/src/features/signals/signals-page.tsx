import { CurrencyProvider } from '@app/tracker-kit/react';
import { PageFrame, SegmentedControl } from '@app/ui';
import { ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRecordPage } from '../../api/resources/record-page.ts';
import { useAccount } from '../../offline/use-account.ts';
import { paths } from '../../paths.ts';
import { useQuery } from '../../routing/use-query.ts';
import { LinkButton } from '../../site/links.tsx';
import { LiveView } from './live-view.tsx';
import { t } from './messages.ts';
import { ReplayView } from './replay-view.tsx';
import { ResultsView } from './results-view.tsx';

const VIEWS = { live: LiveView, results: ResultsView, replay: ReplayView };
const NAMES = ['live', 'results', 'replay'] as const;

export default function SignalsPage(): ReactElement {
  const [params, change] = useQuery();
  const name = NAMES.find((each) => each === params.get('view')) ?? 'live';
  const View = VIEWS[name];
  const hasRecord = useRecordPage().data?.data.is_on;
  return (
    <CurrencyProvider currency={useAccount().currency}>
      <PageFrame
        title={t('title')}
        actions={
          <SegmentedControl
            hideLabel
            label={t('view')}
            className="w-full sm:w-88"
            options={NAMES.map((value) => ({ value, label: t(`view.${value}`) }))}
            value={name}
            onValueChange={(view) => change({ view })}
          />
        }
      >
        <View />
        {hasRecord && (
          <div>
            <LinkButton to={paths.record} variant="secondary">
              <ShieldCheck />
              {t('record')}
            </LinkButton>
          </div>
        )}
      </PageFrame>
    </CurrencyProvider>
  );
}
