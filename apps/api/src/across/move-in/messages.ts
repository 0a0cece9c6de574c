import { catalogue } from '@app/messages';

export const t = catalogue('server.moveIn', {
  tooManyRows: 'Send from 1 to {max, number} members in one call.',
  notDays: 'days_left must be a whole number from 0 to {max, number}.',
  notTelegramId: 'telegram_id must be a whole number above 0.',
  previewed: 'Nothing has been changed yet.',
  movedIn: 'The members were moved in.',
  progress: 'The invitations.',
  planName: 'Membership',
  audit:
    'Moved in {members, plural, one {# member} other {# members}} from a file, with {days, plural, one {# day} other {# days}} in all and {links, plural, one {# Telegram id} other {# Telegram ids}}',

  invitationSubject: 'Your {site} account is ready',
  invitationText:
    'Your membership has moved to {site}, with the days that you paid for. It runs until {end}.\n\nSet a password to sign in:\n{link}\n\nThe link works once, for {days, number} days. After that, choose Forgot password on the sign-in page.\n\nQuestions? Write to {support}.',
  daysSubject: 'Your paid days are now in your {site} account',
  daysText:
    'Your membership has moved to {site}. We added {days, plural, one {# day} other {# days}} to the account that you already have, so it runs until {end}.\n\nSign in as usual:\n{link}\n\nQuestions? Write to {support}.',
});
