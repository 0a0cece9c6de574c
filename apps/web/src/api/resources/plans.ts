import { usePublicRead, type Read } from '../use-api.ts';

export function usePlans(): Read<'/payment/stripe/products'> {
  return usePublicRead('/payment/stripe/products');
}
