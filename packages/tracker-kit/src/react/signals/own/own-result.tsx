import { Card, CardContent, Stat } from '@app/ui';
import type { ReactElement } from 'react';
import type { FirstEntries, OwnComparison } from '../../../signals/own/compare.ts';
import { useMoney } from '../../currency.tsx';
import { percent, Result, toneOf } from '../../figures.tsx';
import { SignalList } from '../signal-list.tsx';
import { resultText } from '../wording.ts';
import { t } from './messages.ts';

export interface OwnSignalResultProps {
  /** From `compareWithSignals`. */
  comparison: OwnComparison;
  /** The server's time, in milliseconds since 1970. */
  now: number;
}

export const FOUR_FIGURES = 'tk:grid tk:grid-cols-2 tk:gap-x-4 tk:gap-y-5 tk:@3xl:grid-cols-4';

/** A member's own result on signals against the record's, in sum and then signal by signal. */
export function OwnSignalResult({ comparison: view, now }: OwnSignalResultProps): ReactElement {
  const money = useMoney();
  const rate = (label: string, { win_percent, wins, losses }: FirstEntries): ReactElement => (
    <Stat label={label} value={percent(win_percent)} hint={t('wonLost', { wins, losses })} />
  );
  const result = (label: string, { net, trades }: OwnComparison['on_signal']): ReactElement => (
    <Stat
      label={label}
      tone={toneOf(net)}
      value={money(net, { signed: true })}
      hint={t('trades', { count: trades })}
    />
  );
  const { wins, losses } = view.skipped;
  return (
    <>
      <Card title={t('title')}>
        <CardContent className="tk:@container">
          <div className={FOUR_FIGURES}>
            {rate(t('ownRate'), view.own)}
            {rate(t('recordRate'), view.record_taken)}
            {result(t('onSignal'), view.on_signal)}
            {result(t('offSignal'), view.off_signal)}
            <hr className="tk:col-span-full tk:border-t" />
            <Stat
              label={t('taken')}
              value={view.own.signals}
              hint={t('ofSignals', { count: view.record.signals })}
            />
            <Stat
              label={t('skipped')}
              value={view.skipped.signals}
              hint={t('skippedHint', { wins, losses })}
            />
            <Stat label={t('late')} value={view.late} hint={t('lateHint')} />
            <Stat label={t('differed')} value={view.differed} hint={t('differedHint')} />
          </div>
        </CardContent>
      </Card>
      <SignalList
        title={t('each')}
        empty={t('none')}
        pageSize={10}
        now={now}
        signals={view.signals.map(({ signal, ...own }) => ({ ...signal, own }))}
        renderExtra={({ own: { status, attempts, net } }) => (
          <p className="tk:flex tk:justify-between tk:gap-3 tk:ps-14">
            <span className={status === 'skipped' ? 'tk:text-muted' : 'tk:font-medium'}>
              {t(`status.${status}`, { result: resultText(attempts) })}
            </span>
            {status !== 'skipped' && <Result amount={net} />}
          </p>
        )}
      />
    </>
  );
}
