import { api } from '../client.ts';
import { useRead, type Read } from '../use-api.ts';

const REFRESH_MS = 5 * 60_000;

export function useAnnouncements(): Read<'/announcements'> {
  return useRead('/announcements', { refreshInterval: REFRESH_MS, shouldRetryOnError: false });
}

export async function dismissAnnouncement(id: string): Promise<void> {
  await api.post('/announcements/dismiss', { body: { id } });
}

export async function chooseMail(by_mail: boolean): Promise<string> {
  return (await api.put('/announcements/mail', { body: { by_mail } })).message;
}

export async function unsubscribe(token: string): Promise<string> {
  return (await api.post('/announcements/unsubscribe', { query: { token }, token: null })).message;
}
