import { api, type Body, type Reply } from '../client.ts';
import { useRead, type Read } from '../use-api.ts';

export const useStaffRule = (): Read<'/admin/second-factor'> => useRead('/admin/second-factor');

export function setStaffRule(is_required: boolean): Promise<Reply<'put', '/admin/second-factor'>> {
  return api.put('/admin/second-factor', { body: { is_required } });
}

/** Null asks nothing: only an owner may. */
export function useFactorOf(email: string | null): Read<'/admin/users/second-factor'> {
  return useRead(email ? '/admin/users/second-factor' : null, { query: { email: email ?? '' } });
}

export async function liftFactor(
  body: Body<'delete', '/admin/users/second-factor'>,
): Promise<string> {
  return (await api.delete('/admin/users/second-factor', { body })).message;
}
