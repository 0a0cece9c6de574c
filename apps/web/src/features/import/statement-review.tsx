import {
  amountMessage,
  checkNumber,
  effectOf,
  formatDate,
  formatMoney,
  parseAmount,
  type ImportChoices,
} from '@app/tracker-kit';
import {
  AmountField,
  CurrencyProvider,
  ReconciledDays,
  StatementPreview,
} from '@app/tracker-kit/react';
import { Alert, Button, Card, CardContent } from '@app/ui';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { messageOf } from '../../api/api-error.ts';
import { useAction } from '../../api/use-action.ts';
import { newId } from '../../offline/device-id.ts';
import { useAccount } from '../../offline/use-account.ts';
import type { ImportJob } from './import-sender.ts';
import { t } from './messages.ts';
import type { StatementFile } from './statement-file.ts';
import type { Outlined, Reading } from './statement-worker.ts';
import { useReview } from './use-review.ts';

export type StartImport = (job: ImportJob, batches: string[]) => void;

interface StatementReviewProps {
  file: StatementFile;
  reading: Reading;
  outlined: Outlined;
  /** `outlined` is of an earlier `reading`. */
  isReading: boolean;
  questions: (more?: ReactNode) => ReactElement;
  onChangeColumns: () => void;
  onStart: StartImport;
}

function readOpening(typed: string): { value?: string; error?: string } {
  const amount = parseAmount(typed);
  if (!amount.ok) return { error: amountMessage(t('opening'), amount.reason) };
  const checked = checkNumber('init_balance', amount.value);
  return checked.ok ? { value: checked.value } : { error: checked.reason };
}

/** What importing the file would do to the chosen account, and the button that does it. */
export function StatementReview(props: StatementReviewProps): ReactElement {
  const { file, reading, outlined, isReading } = props;
  const { outline, currencies } = outlined;
  const { id: account_id, name: account = '', currency = 'USD' } = useAccount();
  const read = useReview(
    file,
    account_id,
    outline && !isReading ? { reading, outline } : undefined,
  );
  const { review, comparison, needsOpening } = read.data ?? {};
  // Choices are about one comparison's marks, and say nothing of another account's or zone's.
  const subject = JSON.stringify([account_id, reading]);
  const [chosen, setChosen] = useState<{ subject: string; choices: ImportChoices }>();
  const choices = chosen?.subject === subject ? chosen.choices : {};
  const [typed, setTyped] = useState('');
  const [isTried, setIsTried] = useState(false);
  const openingRef = useRef<HTMLInputElement>(null);
  const opening = needsOpening ? readOpening(typed) : {};

  const [start, busy] = useAction(async () => {
    setIsTried(true);
    if (opening.error) return openingRef.current?.focus();
    if (!review || !comparison) return;
    const batches = await file.ask('batches', { ...comparison, choices });
    const { broker } = reading.mapping;
    const call = { broker, account_id, import_id: newId(), file_name: file.name.slice(-200) };
    const job = {
      call: { ...call, opening_balance: opening.value },
      sizes: batches.map(({ size }) => size),
      left_out: review.overfull.reduce((sum, day) => sum + day.left_out, 0),
    };
    props.onStart(
      job,
      batches.map(({ json }) => json),
    );
  });

  const fileCurrency = currencies.length > 1 ? reading.answers.currency : currencies[0];
  // A sign such as $ may stand for the account's own.
  const isOtherCurrency =
    fileCurrency !== undefined && !/\p{Sc}/u.test(fileCurrency) && fileCurrency !== currency;
  const effect = review && effectOf(review, choices);
  const hasEffect = effect !== undefined && effect.added + effect.changed > 0;
  const columnsButton = (
    <Button variant="secondary" size="sm" onClick={props.onChangeColumns}>
      {t('changeColumns')}
    </Button>
  );
  const retryButton = (
    <Button
      variant="secondary"
      size="sm"
      loading={read.isValidating}
      onClick={() => void read.mutate()}
    >
      {t('retry')}
    </Button>
  );

  return (
    <>
      <CurrencyProvider currency={isOtherCurrency ? undefined : currency}>
        <StatementPreview
          broker={reading.mapping.broker}
          outline={outline}
          review={review ?? (read.error ? null : undefined)}
          actions={columnsButton}
        >
          {isOtherCurrency && (
            <Alert type="warning">
              {t('otherCurrency', { file: fileCurrency, account, currency })}
            </Alert>
          )}
          {props.questions(
            needsOpening && outline && (
              <AmountField
                ref={openingRef}
                label={t('opening')}
                hint={t('openingHint', { date: formatDate(outline.from) })}
                error={isTried ? opening.error : undefined}
                value={typed}
                onValueChange={setTyped}
              />
            ),
          )}
        </StatementPreview>
      </CurrencyProvider>
      {read.error !== undefined && (
        <Alert type="error" title={t('uncompared')} action={retryButton}>
          {messageOf(read.error)}
        </Alert>
      )}
      <ReconciledDays
        days={review?.days ?? []}
        choices={choices}
        onChoicesChange={(next) => setChosen({ subject, choices: next })}
      />
      {effect && !hasEffect && review.overfull.length === 0 && (
        <Alert type="success">{t('nothingNew', { account })}</Alert>
      )}
      {hasEffect && (
        <Card>
          <CardContent className="flex flex-wrap items-center justify-between gap-3">
            <p className="flex-[1_1_16rem] text-sm tabular-nums">
              {t('effect', {
                ...effect,
                account,
                net: formatMoney(effect.net, currency, { signed: true }),
              })}
            </p>
            <Button className="max-sm:w-full" loading={busy} onClick={() => void start()}>
              {t('start', effect)}
            </Button>
          </CardContent>{' '}
        </Card>
      )}
    </>
  );
}
