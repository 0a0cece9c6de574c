import type { SummaryRow } from '@app/api/contract';
import type { Period } from '@app/tracker-kit';
import { api, download } from '../client.ts';

/** An account's days in the week that holds `date`. */
export async function fetchWeek(account_id: string, date: string): Promise<SummaryRow[]> {
  const query = { account_id, date };
  return (await api.get('/tracker/weekly-summary', { query })).data;
}

/** Hands the browser an account's workbook for the period that holds `date`. */
export function downloadSummary(account_id: string, period: Period, date: string): Promise<void> {
  const query = { account_id, period, date };
  return download('/tracker/export-summary', 'downloaded_file.xlsx', { query });
}
