import { catalogue } from '@app/messages';

export const t = catalogue('kit.limits', {
  title: 'Your limits',
  none: 'No weekly loss limit and no pause. Set them while you are calm.',
  set: 'Set limits',
  change: 'Edit limits',
  'week.left': '{room} left of the weekly loss limit of {limit}.',
  'week.past': 'The week is {over} past its loss limit of {limit}.',
  'pause.rule':
    'Pause for {minutes, number} minutes after {count, plural, one {# lost session} other {# lost sessions}}.',
  'pause.ruleForDay':
    'Stop for the day after {count, plural, one {# lost session} other {# lost sessions}}.',
  'count.weekly_loss': '{count, plural, one {# trade} other {# trades}} against the weekly limit',
  'count.pause': '{count, plural, one {# trade} other {# trades}} in a pause',
  'badge.weekly_loss': 'Weekly limit',
  'badge.pause': 'In a pause',
  breaches: 'Against your limits',
  'breaches.about': 'Each trade is held to the limits that you had set when you placed it.',

  'warning.weekly_loss': 'This stake risks your weekly loss limit',
  'warning.room': 'Only {room} is left of the {limit} that you allow yourself to lose this week.',
  'warning.spent':
    'You have lost the {limit} that you allow yourself this week. Stop until Sunday.',
  'warning.pause': 'You planned a pause',
  'warning.until':
    'After {count, plural, one {# lost session} other {# lost sessions}} you chose to pause until {until, time, short}.',
  'warning.forDay':
    'After {count, plural, one {# lost session} other {# lost sessions}} you chose to stop for the day.',

  about:
    'They warn you before a stake and never refuse a trade. A change counts from now, for this account.',
  weekly: 'Weekly loss limit',
  'weekly.hint': 'The most to lose from Sunday to Saturday.',
  'weekly.range': 'Weekly loss limit must be between {least} and {most}.',
  after: 'Pause after',
  'after.hint': 'Lost sessions in one day',
  'after.range': 'Pause after must be a whole number from 1 to {most, number}.',
  length: 'Pause for',
  'length.minutes': '{minutes, number} minutes',
  'length.day': 'Rest of the day',
  off: 'None',
  cancel: 'Cancel',
  save: 'Save limits',
});
