import { Readable } from 'node:stream';
import { readSecurityRecord } from '../accounts/own-data.ts';
import { readUser } from '../accounts/users.ts';
import { isoTime } from '../platform/runtime/time.ts';
import type { Services } from '../platform/services.ts';
import { readStaffActions } from './audit-log.ts';
import { fromEach } from './capabilities.ts';
import { readProfile } from './profiles.ts';

type Section = [name: string, content: unknown];

const isStreamed = (content: unknown): content is AsyncIterable<unknown> =>
  Symbol.asyncIterator in Object(content);

/** A list with no bound in length is written as it is read, one entry to a line. */
async function* asJson(sections: Section[]): AsyncGenerator<string> {
  for (const [index, [name, content]] of sections.entries()) {
    yield `${index === 0 ? '{' : ','}\n  ${JSON.stringify(name)}: `;
    if (!isStreamed(content)) {
      yield JSON.stringify(content ?? null, null, 2).replaceAll('\n', '\n  ');
      continue;
    }
    let comma = '';
    yield '[';
    for await (const entry of content) {
      yield `${comma}\n    ${JSON.stringify(entry)}`;
      comma = ',';
    }
    yield '\n  ]';
  }
  yield '\n}\n';
}

/** All that we keep about a user as JSON, but for secrets and passing state such as queued mail. */
export async function readOwnRecord(services: Services, id: string): Promise<Readable> {
  const user = await readUser(services.db, id);
  const { created_at, telegram_id, terms_version, language } = user;
  const own = {
    exported_at: isoTime(services.now()),
    account: {
      ...(await readProfile(services, id, null)),
      joined_at: isoTime(created_at),
      language,
      telegram_id,
      terms_version,
    },
    ...(await readSecurityRecord(services, user)),
    staff_actions: await readStaffActions(services.db, user),
  };
  const parts = await fromEach((capability) => capability.record?.(services, user));
  const json = asJson([own, ...parts].flatMap((part) => Object.entries(part)));
  // Once the reply has begun, a failure cuts the connection and never reaches the error handler.
  return Readable.from(json).on('error', (error) =>
    services.log('A download was cut short', { reason: error.message }),
  );
}
