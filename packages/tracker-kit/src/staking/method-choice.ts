import { METHODS, type Method } from '../settings.ts';

/** The methods as traders name them. Flat and Two gales are ladders of one and of three stakes. */
export const METHOD_CHOICES = [
  'ladder',
  'flat',
  'two_gales',
  'recover',
  'soros',
  'masaniello',
] as const;

export type MethodChoice = (typeof METHOD_CHOICES)[number];

interface Chosen {
  method?: string | undefined;
  max_steps?: string | number | undefined;
}

export const methodOf = ({ method }: Chosen): Method =>
  METHODS.find((name) => name === method) ?? 'ladder';

export function choiceOf(chosen: Chosen): MethodChoice {
  const method = methodOf(chosen);
  if (method !== 'ladder') return method;
  if (Number(chosen.max_steps) === 1) return 'flat';
  return Number(chosen.max_steps) === 3 ? 'two_gales' : 'ladder';
}
