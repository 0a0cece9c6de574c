import type { DeskOutcome, NewSignal } from '@app/tracker-kit/react';
import type { Attempt, DeskDefaults } from '@app/tracker-kit/signals';
import { toast } from '@app/ui';
import { ApiError, messageOf } from '../../../api/api-error.ts';
import * as desk from '../../../api/resources/admin-desk.ts';
import { t } from './messages.ts';

/** How long a press waits for the list to show what it did. On a weak network the next must not wait. */
const REFRESH_MS = 1500;

const isUnconfirmed = (error: unknown): boolean => error instanceof ApiError && error.retryable;

function reasonOf(error: unknown): string {
  const [field] = error instanceof ApiError ? Object.values(error.fields) : [];
  return isUnconfirmed(error) ? t('unconfirmed') : (field ?? messageOf(error));
}

const outcomeOf = (error: unknown): DeskOutcome =>
  isUnconfirmed(error)
    ? { status: 'unconfirmed' }
    : { status: 'refused', message: reasonOf(error) };

/** The desk's calls. Each reads the desk again, whatever came of it: a lost reply may hide a change. */
export class DeskActions {
  private readonly refresh: () => Promise<unknown>;

  constructor(refresh: () => Promise<unknown>) {
    this.refresh = refresh;
  }

  private async send<Reply>(call: Promise<Reply>): Promise<Reply> {
    try {
      return await call;
    } finally {
      await Promise.race([
        this.refresh(),
        new Promise((resolve) => setTimeout(resolve, REFRESH_MS)),
      ]);
    }
  }

  /** Resolves to why it failed, or to null. */
  private failureOf(call: Promise<{ message: string }>): Promise<string | null> {
    return this.send(call).then(({ message }) => {
      toast.success(message);
      return null;
    }, reasonOf);
  }

  /** For a button with no form to show a failure in. */
  private async pressed(call: Promise<{ message: string }>): Promise<void> {
    const failure = await this.failureOf(call);
    if (failure) toast.error(failure);
  }

  publish(signal: NewSignal): Promise<DeskOutcome> {
    return this.send(desk.publishSignal(signal)).then(({ message }) => {
      toast.success(message);
      return { status: 'done' };
    }, outcomeOf);
  }

  schedule(signals: NewSignal[]): Promise<DeskOutcome & { refusals?: Record<string, string> }> {
    return this.send(desk.publishList({ signals })).then(({ data }) => {
      const refused = data.results.filter(({ status }) => status === 'refused');
      const count = signals.length - refused.length;
      if (count > 0) toast.success(t('scheduled', { count }));
      const refusals = refused.map(({ id, message }) => [id, message ?? messageOf(null)]);
      return { status: 'done', refusals: Object.fromEntries(refusals) };
    }, outcomeOf);
  }

  settle(id: string, attempts: Attempt[]): Promise<void> {
    return this.pressed(desk.giveResult({ id, attempts }));
  }

  correct(id: string, attempts: Attempt[], reason: string): Promise<string | null> {
    return this.failureOf(desk.giveResult({ id, attempts, reason }));
  }

  withdraw(id: string, reason: string): Promise<string | null> {
    return this.failureOf(desk.withdrawSignal({ id, reason }));
  }

  decide(position: number, action: 'repost' | 'mark_sent'): Promise<void> {
    return this.pressed(desk.decidePost({ position, action }));
  }

  saveDefaults(defaults: DeskDefaults): Promise<string | null> {
    return this.failureOf(desk.saveDeskSettings(defaults));
  }

  showRecord(isOn: boolean): Promise<void> {
    return this.pressed(desk.switchRecordPage(isOn));
  }
}
