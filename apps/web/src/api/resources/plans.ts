import { mutate } from 'swr';
import { usePublicRead, type Read } from '../use-api.ts';

const [LIST, ONE] = ['/payment/stripe/products', '/payment/plan'] as const;

export function usePlans(): Read<typeof LIST> {
  return usePublicRead(LIST);
}

/** One plan on sale, even if it is hidden. */
export function usePlan(plan_id: string): Read<typeof ONE> {
  return usePublicRead(ONE, { query: { plan_id } });
}

/** Asks again for every plan on screen. */
export async function refreshPlans(): Promise<void> {
  await mutate((key) => Array.isArray(key) && [LIST, ONE].some((path) => key[0]?.startsWith(path)));
}
