import { catalogue } from '@app/messages';

export const t = catalogue('server.announcements', {
  list: 'Announcements.',
  badTranslations: 'translations must have one language, title and message for each language.',
  titleLabel: 'Title',
  messageLabel: 'Message',
  sent: 'Announcement published.',
  withdrawn: 'Announcement withdrawn.',
  dismissed: 'Announcement dismissed.',
  gone: 'This announcement no longer exists.',
  idReused: 'This announcement was already published with another text. Reload the page to see it.',
  subscribed: 'You will get announcements by mail.',
  unsubscribed: 'You will get no more announcements by mail.',
  badLink: 'This link is not valid. You can turn announcements off in Profile.',
  mailText:
    '{message}\n\nYou get this because you have an account with {site}. To stop announcements by mail:\n{link}',
  auditSent:
    'Announced "{title}" to {audience, select, all {all} active {active} other {lapsed}} members{by_mail, select, true {, also by mail} other {}}.',
  auditWithdrawn: 'Withdrew the announcement "{title}".',
});
