import { onTestFinished } from 'vitest';
import { startTelegramStandIn } from './telegram-stand-in.ts';
import { ADMIN, testServer, type Client } from './test-server.ts';

/** A listening server whose bot keeps a channel on the stand-in, and its admin. */
export async function testGate(settings: Record<string, string | undefined> = {}) {
  const telegram = await startTelegramStandIn();
  onTestFinished(() => telegram.close());
  const api = await testServer({ ...telegram.env, PORT: '0', ...settings });
  const url = await api.listen();
  await telegram.connected;

  const settle = () => api.jobs.channel.run();
  const deepLink = async (client: Client): Promise<string> =>
    (await client.post('/channel/link')).data.url;
  /** Someone on Telegram who has linked this account, and holds an invite. */
  const link = async (client: Client, person = telegram.person()) => {
    await person.start(await deepLink(client));
    await settle();
    return person;
  };
  const ask = async (person: ReturnType<typeof telegram.person>, invite = person.invite()) => {
    await person.askToJoin(invite);
    await settle();
    return person;
  };

  return {
    api,
    url,
    telegram,
    admin: await api.user(ADMIN),
    settle,
    deepLink,
    link,
    ask,
    join: async (client: Client) => ask(await link(client)),
    /** Moves the clock, and does the channel's work that is then due. */
    after: (milliseconds: number) => {
      api.wait(milliseconds);
      return settle();
    },
    errands: () => api.db.selectFrom('outbox').selectAll().where('kind', '=', 'telegram').execute(),
  };
}
