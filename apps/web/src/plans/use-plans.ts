import type { PlansReply } from '@app/api/contract';
import type { SWRResponse } from 'swr';
import type { ApiError } from '../api/api-error.ts';
import { usePublicApi } from '../api/use-api.ts';

export function usePlans(): SWRResponse<PlansReply, ApiError> {
  return usePublicApi<PlansReply>('/payment/stripe/products');
}
