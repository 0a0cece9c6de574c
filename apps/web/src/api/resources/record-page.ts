import { usePublicRead, type Read } from '../use-api.ts';

export function useRecordPage(): Read<'/signals/record-page'> {
  return usePublicRead('/signals/record-page');
}
