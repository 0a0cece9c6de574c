import type { Draft } from '../../draft.ts';
import type { SettingName, StakingName } from '../../settings.ts';
import { choiceOf, type MethodChoice } from '../../staking/method-choice.ts';

export {
  choiceOf,
  METHOD_CHOICES,
  methodOf,
  type MethodChoice,
} from '../../staking/method-choice.ts';

export type FieldName = Exclude<SettingName | StakingName, 'method'>;

const STARTS: Record<MethodChoice, Pick<Draft, 'method' | 'max_steps' | 'wins_needed'>> = {
  ladder: { method: 'ladder', max_steps: '' },
  flat: { method: 'ladder', max_steps: '1' },
  two_gales: { method: 'ladder', max_steps: '3' },
  recover: { method: 'recover', max_steps: '' },
  soros: { method: 'soros', max_steps: '2' },
  masaniello: { method: 'masaniello', max_steps: '10', wins_needed: '5' },
};

const OWN_FIELDS: Record<MethodChoice, FieldName[]> = {
  ladder: ['m_multiplier', 'stop_loss', 'max_steps'],
  flat: ['stop_loss'],
  two_gales: ['m_multiplier', 'stop_loss'],
  recover: ['stop_loss', 'max_steps'],
  soros: ['stop_loss', 'max_steps'],
  masaniello: ['stop_loss', 'max_steps', 'wins_needed'],
};

/** The inputs that a method asks for, in the order of the form. */
export const fieldsOf = (choice: MethodChoice): FieldName[] => [
  'mode',
  'mode_perc',
  'init_balance',
  'target_type',
  'target',
  'broker_percent',
  ...OWN_FIELDS[choice],
  'stake_step',
];

export function chooseMethod(draft: Draft, choice: MethodChoice): Draft {
  // A method without a multiplier is stored with ×1, which nobody chose for a ladder.
  const isUnchosen =
    !OWN_FIELDS[choiceOf(draft)].includes('m_multiplier') && Number(draft.m_multiplier) === 1;
  return { ...draft, wins_needed: '', ...STARTS[choice], ...(isUnchosen && { m_multiplier: '' }) };
}
