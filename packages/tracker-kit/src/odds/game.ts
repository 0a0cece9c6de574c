import { toCents } from '../money.ts';
import type { DaySettings } from '../settings.ts';
import { sizeDay } from '../sizing.ts';
import { SessionTable } from './session-table.ts';

/** A day as a game of chance. Amounts are whole cents. */
export interface Game {
  table: SessionTable;
  /** Of winning one trade, from 0 to 1. */
  chance: number;
  sessions: number;
  target: number;
  /** A stake whose loss would take the day below minus this brings a warning. */
  limit: number;
}

export function gameOf(settings: DaySettings, chance: number): Game {
  const { total_sessions, target_amount } = sizeDay(settings);
  const limits = [settings.init_balance, settings.stop_loss].filter((amount) => amount !== '');
  return {
    table: new SessionTable(settings),
    chance,
    sessions: total_sessions,
    target: Number(toCents(target_amount)),
    limit: Math.min(...limits.map((amount) => Number(toCents(amount)))),
  };
}
