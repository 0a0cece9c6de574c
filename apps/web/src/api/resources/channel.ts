import { currentToken } from '../../session/session-store.ts';
import { setUser } from '../../session/use-user.ts';
import { api } from '../client.ts';

/** Answers with a one-time address that opens the bot. */
export async function createChannelLink(): Promise<string> {
  return (await api.post('/channel/link')).data.url;
}

export async function unlinkChannel(): Promise<void> {
  const token = currentToken();
  await setUser(token, (await api.delete('/channel/link', { token })).data);
}
