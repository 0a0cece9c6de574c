import type { Arrival, MoveInResult } from '@app/api/contract';
import { api, type Reply } from '../client.ts';
import { useRead, type Read } from '../use-api.ts';
import { FRESH } from './admin-reads.ts';

/** Half of what a call takes, so that a slow server still answers well within the time-out. */
export const MEMBERS_PER_CALL = 250;
const MAX_BYTES = 95_000;

const whileSending = (reply?: Reply<'get', '/admin/move-in'>): number =>
  reply?.data.unsent ? 10_000 : 0;

export function useInvitations(): Read<'/admin/move-in'> {
  return useRead('/admin/move-in', { ...FRESH, refreshInterval: whileSending });
}

/** Answers for as many of the first members as one call has room for. */
export async function moveIn(members: Arrival[], preview: boolean): Promise<MoveInResult[]> {
  if (new Blob([JSON.stringify(members)]).size > MAX_BYTES) {
    return moveIn(members.slice(0, Math.ceil(members.length / 2)), preview);
  }
  return (await api.post('/admin/move-in', { body: { members, preview } })).data.results;
}
