import { accountLitter } from '../accounts/litter.ts';
import type { Work } from '../capabilities/capability.ts';
import { noteAnswer } from '../platform/database/answers.ts';
import { sweep } from '../platform/database/sweep.ts';
import { bulkMailCarrier, deliverOutbox, mailCarrier } from '../platform/outbox/outbox.ts';
import { undeliveredLitter } from '../platform/outbox/undelivered.ts';
import { createJob } from '../platform/runtime/job.ts';
import { HOUR, MINUTE, SECOND } from '../platform/runtime/time.ts';
import { Turns } from '../platform/runtime/turns.ts';
import type { Jobs, Services } from '../platform/services.ts';
import { brandedMailer } from '../platform/outbox/branded-mailer.ts';
import { throttleLitter } from '../platform/throttle/throttle.ts';
import { CAPABILITIES, fromEach } from './capabilities.ts';
import { backUpWhenDue, newBackupState } from './health/backup-schedule.ts';
import { watchMailer } from './health/watched-mailer.ts';

export type Surroundings = Pick<Services, 'config' | 'db' | 'now' | 'log' | 'publicUrl' | 'mailer'>;

function sweepLitter({ db, now }: Services, signal: AbortSignal): Promise<void> {
  const sources = [
    accountLitter,
    throttleLitter,
    undeliveredLitter,
    ...CAPABILITIES.map(({ litter }) => litter),
  ];
  return sweep(
    db,
    sources.flatMap((litterAt) => litterAt?.(now()) ?? []),
    signal,
  );
}

/** Every job that runs on a schedule. */
export function scheduleOf(): [name: keyof Jobs, work: Work][] {
  const schedule: Record<string, Work> = {
    outbox: {
      title: 'Sending mail',
      every: 5 * SECOND,
      run: (services, signal) => deliverOutbox(services, mailCarrier(services.mailer), signal),
    },
    bulkMail: {
      title: 'Sending bulk mail',
      every: 5 * SECOND,
      run: (services, signal) =>
        deliverOutbox(
          services,
          bulkMailCarrier(services.mailer, services.config.BULK_MAIL_PER_MINUTE),
          signal,
        ),
    },
    backup: { title: 'Backing up', every: MINUTE, run: backUpWhenDue },
    sweep: { title: 'Sweeping', every: HOUR, run: sweepLitter },
  };
  Object.assign(schedule, ...CAPABILITIES.map(({ jobs }) => jobs));
  return Object.entries(schedule) as [keyof Jobs, Work][];
}

/** Joins what the platform has with what each capability provides. */
export function createServices(
  surroundings: Surroundings,
  schedule: [keyof Jobs, Work][],
): Services {
  const { config, log } = surroundings;
  const jobs = schedule.map(([name, work]) => [
    name,
    createJob(work.title, log, (signal) => work.run(services, signal)),
  ]);
  const accessChanged: Services['accessChanged'] = async (trx, userId) => {
    await fromEach((capability) => capability.onAccessChange?.(trx, userId));
  };
  const siteRenamed: Services['siteRenamed'] = async (trx, from, to) => {
    await fromEach((capability) => capability.onRename?.(trx, from, to));
  };
  const services: Services = Object.assign(
    {
      ...surroundings,
      jobs: Object.fromEntries(jobs),
      turns: new Turns(),
      accessChanged,
      siteRenamed,
    },
    {
      mailer: brandedMailer(watchMailer(surroundings, surroundings.mailer), surroundings),
      backup: newBackupState(config),
    },
    ...CAPABILITIES.map((capability) =>
      capability.provide?.(config, log, (service, fault) =>
        noteAnswer(surroundings, service, fault),
      ),
    ),
  );
  return services;
}
