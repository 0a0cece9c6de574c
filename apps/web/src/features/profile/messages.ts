import { catalogue } from '@app/messages';

export const t = catalogue('web.profile', {
  title: 'Profile',
  close: 'Close',
  cancel: 'Cancel',
  fillRequired: 'Please fill the required fields.',

  identity: 'Identity',
  noPlan: 'No active plan',
  changePassword: 'Change Password',
  changePasswordLead: 'Your other devices will be signed out.',
  currentPassword: 'Current Password',
  passwordChanged: 'Password changed successfully.',

  personal: 'Personal Information',
  edit: 'Edit',
  editTitle: 'Edit Personal Information',
  editLead: 'Your name, as support sees it.',
  nameSaved: 'Name updated successfully.',
  nameFailed: 'Failed to update name.',

  language: 'Language',
  languageHint: 'For the app on all your devices, and for the mail and messages that we send you.',

  plan: 'Plan',
  addDays: 'Add days',
  choosePlan: 'Choose a plan',
  currentPlan: 'Current plan',
  none: 'None',
  accessEnds: 'Access ends',
  accessEnded: 'Access ended',
  renewal: 'Renewal',
  neverAutomatic: 'Never automatic',

  channel: 'Signal Channel',
  channelState: '{state, select, joined {Joined} linked {Linked, not joined} other {Not linked}}',
  channelText:
    '{state, select, joined {You are in the channel for as long as your plan runs.} linked {Your Telegram account is linked. One more step takes you into the channel.} other {Signals are sent in a private Telegram channel. Our bot lets you in.}}',
  channelNeedsPlan: 'The channel is for members with an active plan.',
  unlinkTelegram: 'Unlink Telegram',
  unlinkTitle: 'Unlink your Telegram account?',
  unlinkText:
    'It is removed from the signal channel. With an active plan you can join again, from this Telegram account or another.',
  unlink: 'Unlink',
  unlinked: 'Your Telegram account is unlinked.',

  announcements: 'Announcements',
  announcementsByMail: 'Also send them to me by mail',
  announcementsHint: 'Codes, receipts and notices about your account always come by mail.',
  announcementsUnknown: 'Your choice could not be loaded. Reload the page to try again.',
  record: 'Your Record',
  recordText:
    'Your account, plans, payments and every tracker day with its trades and note, in one JSON file. It is yours with or without a plan.',
  download: 'Download my record',
  downloaded: 'File downloaded successfully',

  deleteAccount: 'Delete Account',
  deleteText:
    'Erases your account and your whole record, and ends any plan. We ask for your password first.',
  deleteMine: 'Delete my account',
  deleteTitle: 'Delete your account?',
  deleteLead: 'This cannot be undone.',
  daysErased:
    'Your tracker days, notes and messages are erased. Download your record first to keep them.',
  planEnds: 'Your plan, which runs until {date}, ends now with no refund.',
  renewalStops: 'Your subscription is cancelled, and your card is not charged again.',
  channelLeft: 'You are removed from the signal channel.',
  paymentsStay: 'Payment records stay, without your name or e-mail address.',
  noSecondTrial: 'Signing up again does not give a second free trial.',
  deleteForGood: 'Delete for good',
  deleted: 'Your account was deleted.',
  deletedButKept:
    'Your account was deleted, but its days could not be erased from this device. Clear this site’s data in your browser.',
});
