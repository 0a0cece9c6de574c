import type { DaySettings } from '../../settings.ts';
import { t } from './messages.ts';
import { choiceOf } from './method-choice.ts';

/** A plan's method as traders name it, such as "Two gales" or "Soros". */
export function methodName(settings: Pick<DaySettings, 'method' | 'max_steps'>): string {
  return t(`method.${choiceOf(settings)}`);
}
