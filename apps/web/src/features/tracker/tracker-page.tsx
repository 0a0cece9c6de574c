import { CurrencyProvider } from '@app/tracker-kit/react';
import { Alert, PageHeader, TextLink } from '@app/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { AccountSwitcher } from '../../offline/account-switcher.tsx';
import { SaveStatus } from '../../offline/save-status.tsx';
import { useAccount } from '../../offline/use-account.ts';
import { paths } from '../../paths.ts';
import { useDateParam, useToday } from '../../routing/use-date-param.ts';
import { useSiteName } from '../../api/resources/site.ts';
import { DayPicker } from './day-picker.tsx';
import { DayScreen } from './day-screen.tsx';
import { t } from './messages.ts';

export default function TrackerPage(): ReactElement {
  const name = useSiteName();
  const account = useAccount();
  const [date, setDate] = useDateParam();
  const today = useToday();

  return (
    <CurrencyProvider currency={account.currency}>
      <div className="flex flex-col gap-2 md:gap-5">
        <PageHeader
          title={t('title', { name })}
          className="@container max-md:gap-0 max-md:*:first:sr-only max-md:*:last:w-full max-md:*:last:gap-1"
          actions={
            <>
              <AccountSwitcher className="max-md:flex-1 max-md:basis-16 max-md:justify-start @max-[20rem]:basis-28" />
              {/* Its width changes with every mark, so it stands where that moves nothing else. */}
              <SaveStatus className="md:order-first @max-[20rem]:min-w-26" />
              <DayPicker date={date} onDateChange={setDate} />
            </>
          }
        />
        {date !== today && (
          <Alert role="note" className="py-1.5">
            <span>{`${t('notToday')} `}</span>
            <TextLink asChild>
              <Link to={paths.tracker}>{t('goToToday')}</Link>
            </TextLink>
          </Alert>
        )}
        {/* Nothing typed or asked about one day may be carried to another. */}
        <DayScreen key={`${account.id} ${date}`} date={date} today={today} onPinDate={setDate} />
      </div>
    </CurrencyProvider>
  );
}
