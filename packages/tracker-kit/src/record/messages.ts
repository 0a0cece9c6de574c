import { catalogue } from '@app/messages';

export const t = catalogue('kit.standing', {
  filled_on_target: 'Every session is filled. Target reached: the day ends at {profit}.',
  filled_short:
    'Every session is filled. The day ends at {profit}, {short} short of the {target} target.',
  day_over:
    'Stop: your balance of {balance} cannot cover the smallest stake of this plan. The day is over.',
  balance_short:
    'Stop: your balance of {balance} cannot cover the next stake of {stake}. Exit this session.',
  past_stop_loss: 'Stop: the day is at {profit}, past your stop loss of {stopLoss}.',
  risks_stop_loss:
    'Stop: losing the next stake of {stake} would pass your stop loss of {stopLoss}.',
  target_reached: 'Target reached: {profit} against {target}. Stop for today.',
  due: 'Session {session} of {sessions}: stake {step} of {steps}, {stake}, is due.',
  due_extra:
    'Session {session}, past the {sessions} planned: stake {step} of {steps}, {stake}, is due.',
  due_soros: 'Session {session} of {sessions}: win {step} of {steps} in a row, at {stake}, is due.',
  due_masaniello:
    'Session {session} of {sessions}: trade {step} of {steps}, {stake}, is due. {wins, plural, one {# more win completes} other {# more wins complete}} it.',

  'refusal.filled': 'Every session of this day is already filled.',
  'refusal.balance':
    'The balance of {balance} cannot cover a stake of {stake}. Only Exit Session is possible.',
});
