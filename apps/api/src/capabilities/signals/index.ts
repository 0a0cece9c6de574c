import { sql } from 'kysely';
import { deliverOutbox } from '../../platform/outbox/outbox.ts';
import type { Job } from '../../platform/runtime/job.ts';
import { dated, SECOND } from '../../platform/runtime/time.ts';
import type { Capability, Work } from '../capability.ts';
import { signalCalls } from './calls.ts';
import { deskCalls } from './desk-calls.ts';
import { t as posts } from './posts/messages.ts';
import { postCarrier } from './posts/post-carrier.ts';
import { pushCalls } from './push/calls.ts';
import { t as push } from './push/messages.ts';
import { pushCarrier } from './push/push-carrier.ts';
import { postToPushService, type PushService } from './push/push-service.ts';
import { hearInstances } from './stream/instances.ts';
import { checkStreams, endStreams, feedStreams, type Stream } from './stream/streams.ts';

declare module '../../platform/services.ts' {
  interface Services {
    /** This instance's own. A client that reconnects to another resumes from the chain. */
    streams: Set<Stream>;
    pushService: PushService;
  }
  interface Jobs {
    signalStreams: Job;
    streamChecks: Job;
    signalPosts: Job;
    resultPosts: Job;
    pushes: Job;
  }
}

const posting =
  (lane: 'urgent' | 'normal'): Work['run'] =>
  async (services, signal) => {
    const { feed } = services;
    if (feed) await deliverOutbox(services, postCarrier(services, feed, lane), signal);
  };

export const signals = {
  calls: { ...signalCalls, ...deskCalls, ...pushCalls },
  provide: () => ({ streams: new Set<Stream>(), pushService: postToPushService }),
  jobs: {
    // Each event starts it at once. The schedule is for one whose notice was lost.
    signalStreams: { title: 'Streaming signals', every: SECOND, run: feedStreams },
    streamChecks: { title: 'Checking streams', every: 20 * SECOND, run: checkStreams },
    signalPosts: { title: 'Posting signals', every: SECOND, run: posting('urgent') },
    resultPosts: { title: 'Posting results', every: 5 * SECOND, run: posting('normal') },
    pushes: {
      title: 'Pushing signals',
      every: 5 * SECOND,
      run: (services, signal) => deliverOutbox(services, pushCarrier(services), signal),
    },
  },
  listen: hearInstances,
  beforeClose: endStreams,
  litter: () => [
    [
      'push_subscriptions',
      'id',
      sql`not exists (select 1 from tokens where tokens.token_hash = push_subscriptions.token_hash)`,
    ],
  ],
  async record({ db }, { id }) {
    const devices = await db
      .selectFrom('push_subscriptions')
      .select(['endpoint', 'time_zone', 'language', 'created_at'])
      .where('user_id', '=', id)
      .execute();
    // The rest of an endpoint is the secret that lets us write to that browser.
    const named = devices.map(({ endpoint, ...rest }) => ({
      service: new URL(endpoint).host,
      ...rest,
    }));
    return { push_devices: dated(named) };
  },
  async erase(trx, { id }) {
    await trx.deleteFrom('push_subscriptions').where('user_id', '=', id).execute();
  },
  wake: ({ jobs }) => void jobs.streamChecks.run(),
  deliveries: {
    signal_post: (payload) => () => posts('title', payload as { position: number }),
    push: () => () => push('title'),
  },
} satisfies Capability;
