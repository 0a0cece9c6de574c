import { useRead, type Read } from '../use-api.ts';

export function usePurchases(): Read<'/payment/purchases'> {
  return useRead('/payment/purchases');
}
