import { download, type Query } from '../client.ts';
import { useRead, type Read } from '../use-api.ts';
import { PAGED } from './admin-reads.ts';

export function usePayments(query: Query<'/admin/payments'>): Read<'/admin/payments'> {
  return useRead('/admin/payments', { query, ...PAGED });
}

export function exportPayments(query: Query<'/admin/payments/export'>): Promise<void> {
  return download('/admin/payments/export', 'payments.xlsx', { query });
}
