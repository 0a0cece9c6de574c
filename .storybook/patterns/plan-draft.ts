import { amountMessage, parseAmount } from '@app/tracker-kit';

export interface PlanDraft {
  name: string;
  price: string;
  days: string;
  description: string;
  features: string;
}

export type PlanErrors = Partial<Record<keyof PlanDraft, string>>;

/** What is wrong with each field, in words that say how to mend it. */
export function errorsOf({ name, price, days }: PlanDraft): PlanErrors {
  const amount = parseAmount(price);
  return {
    ...(!name.trim() && { name: 'Enter a name, such as Monthly.' }),
    ...(!amount.ok && { price: amountMessage('Price', amount.reason) }),
    ...(!/^[1-9]\d*$/.test(days.trim()) && { days: 'Enter a whole number of days, such as 30.' }),
  };
}
