import { catalogue } from '@app/messages';

export const t = catalogue('server.across', {
  mailTo: 'Mail to {to}',
  mailTitle: 'Mail',
  mailStuck: 'Some mail keeps failing. Check SMTP_URL and MAIL_FROM.',
  mailDone: 'Mail is sent from {from}.',
  mailUnset:
    'Mail is only saved on the server, so nobody gets a sign-up code. Set SMTP_URL and MAIL_FROM.',
  figures: 'Figures.',
  setUpChecklist: 'Set-up checklist.',
  auditLog: 'Audit log.',
  adminNotDeletable: "An admin's account cannot be deleted. Take it out of ADMIN_EMAILS first.",
  users: 'Users.',
  user: 'User.',
  userBanned: 'User banned.',
  banLifted: 'Ban lifted.',
  daysAdded: 'Days added.',
  grantTakenBack: 'Grant taken back.',
  planUpdated: 'User Plan updated successfully',
  adminNotBannable: 'An admin cannot be banned.',
  signedIn: 'Signed in.',
  yourAccount: 'Your account.',
  nameUpdatedSuccessfully: 'Name updated successfully.',
  yourAccountIsDeleted: 'Your account is deleted.',
  telegramIsUnlinked: 'Telegram is unlinked.',
  tooManyUsers: 'More than 20,000 users match. Narrow the export by status or search.',
});
