import { useRead, type Read, type ReadOptions } from '../use-api.ts';

/** The signed-in user, as the server has them now. */
export function useMe(options?: ReadOptions<'/auth/me'>): Read<'/auth/me'> {
  return useRead('/auth/me', options);
}
