import { catalogue } from '@app/messages';

export const t = catalogue('server.health', {
  checklist: 'Set-up checklist.',
  serviceLabel: 'Service',
  notTestable: 'This is not set up, so there is nothing to test.',
  testPassed:
    '{id, select, mail {The mail server took a test mail to {email}.} backups {A checked backup was made.} other {The test passed.}}',
  testFailed: 'The test failed. {reason}',
  testSlow: 'There is no answer yet. Check again in a minute.',
  testSubject: 'A test mail from {site}',
  testText: 'You asked for this on the set-up checklist. Since it has arrived, mail works.',

  mailTo: 'Mail to {to}',
  mailTitle: 'Mail',
  mailRefused: 'The last mail did not go out. Check SMTP_URL and MAIL_FROM. {reason}',
  mailStuck: 'Some mail keeps failing. Check SMTP_URL and MAIL_FROM.',
  mailDone: 'Mail is sent from {from}.',
  mailUntested: 'No mail has been sent with these settings yet.',
  mailInClear:
    'SMTP_URL does not require TLS, so its password and the codes in your mail can travel unencrypted. Use smtps://, or add ?requireTLS=true.',
  mailUnset:
    'Mail is only saved on the server, so nobody gets a sign-up code. Set SMTP_URL and MAIL_FROM.',

  mailLabel: 'Mail',
  unsentMail: 'Mail that has not been delivered.',
  mailGone: 'That mail is no longer waiting. It was sent or dropped.',
  mailErased: 'That mail was good only for a time, as a code is, so its text was not kept.',
  mailQueued: 'The mail is being tried again.',
  mailDropped: 'The mail was dropped.',
  retriedMail: 'Had an undelivered mail to {recipient} tried again.',
  droppedMail: 'Dropped an undelivered mail to {recipient}.',
  noAccount: 'an address with no account',

  databaseTitle: 'Database',
  databaseSqlite: 'It is {file}, on a disk with {free, number, ::.#} GB free.',
  databasePostgres: 'PostgreSQL answers and takes writes.',
  databaseLow:
    'Its disk is running low, with {free, number} MB free. When it is full, nothing can be saved.',
  databaseFault:
    '{fault, select, deleted {Nothing can be saved, because the database file in DATA_DIR was deleted or replaced. Stop the server, then run "so-tracker restore".} full {Nothing can be saved, because the disk is full. Free some space.} read_only {Nothing can be saved, because the database or its disk is read-only.} other {Nothing can be saved, because the disk refuses writes. It may be full, over a quota or failing.}}',

  backupTitle: 'Backups',
  sentences: '{first} {second}',
  noBackup: 'There is no backup yet.',
  minutesAgo:
    '{count, plural, =0 {The last backup was made just now.} one {The last backup is # minute old.} other {The last backup is # minutes old.}}',
  hoursAgo: 'The last backup is {count, plural, one {# hour} other {# hours}} old.',
  daysAgo: 'The last backup is {count, plural, one {# day} other {# days}} old.',
  backupSoon: 'One is made each day, in {folder}.',
  backupFailed: 'The latest try failed. {reason}',
  backupOverdue: 'One should be made each day.',
  backupLow: 'The disk of {folder} is running low, with {free, number} MB free.',
  backupApart:
    '{count, plural, one {The newest daily copy is} other {The newest # daily copies are}} kept in {folder}.',
  backupBeside:
    '{count, plural, one {The newest daily copy is} other {The newest # daily copies are}} kept in {folder}, on the same disk as the database. To survive the loss of that disk, set BACKUP_DIR to a folder on another.',
  backupPostgres:
    "On PostgreSQL, backups are the database's job: this server makes none. Turn on your host's backups, or schedule pg_dump.",

  plansTitle: 'Plans',
  plansNone: 'No plan is on sale, so nobody can join.',
  plansUnset:
    'The plans still have their example prices and texts. Edit one, or make your first sale as they are.',
  plansDone: '{count, plural, one {# plan is} other {# plans are}} on sale.',
  tutorialsTitle: 'Tutorials',
  tutorialsUnset: 'Members find the Tutorials page empty. Add your first lecture.',
  tutorialsDone: 'Members can watch {count, plural, one {# lecture} other {# lectures}}.',
});
