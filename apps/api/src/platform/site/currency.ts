import type { Database } from '../database/tables.ts';
import { readStoredSettings } from './site.ts';

export function hasTwoDecimals(currency: string): boolean {
  if (!Intl.supportedValuesOf('currency').includes(currency.toUpperCase())) return false;
  const format = new Intl.NumberFormat('en', { style: 'currency', currency });
  return format.resolvedOptions().maximumFractionDigits === 2;
}

export async function readUncheckedCurrency(db: Database): Promise<string> {
  return (await readStoredSettings(db)).get('currency')?.toLowerCase() ?? 'usd';
}
