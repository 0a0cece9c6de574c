import { z } from 'zod';
import { flag, listOf, oneLine, rawText } from '../../platform/input/fields.ts';
import { t } from './messages.ts';

const MAX_ROWS = 500;
const MAX_DAYS = 3660;

const notDays = { error: () => t('notDays', { max: MAX_DAYS }) };
const notId = { error: () => t('notTelegramId') };
const tooMany = { error: () => t('tooManyRows', { max: MAX_ROWS }) };

const arrival = z.object({
  email: rawText('email', 320).describe('One that is no address skips only its own row.'),
  first_name: oneLine(rawText('first_name', 100)).normalize().default(''),
  last_name: oneLine(rawText('last_name', 100)).normalize().default(''),
  days_left: z
    .int(notDays)
    .min(0, notDays)
    .max(MAX_DAYS, notDays)
    .describe('With 0 they get an account, but no days and no invitation.'),
  telegram_id: z.int(notId).min(1, notId).nullish(),
});

export const moveInRequest = z.object({
  members: listOf('members', arrival).min(1, tooMany).max(MAX_ROWS, tooMany),
  preview: flag('preview').default(false).describe('Answers the same, and changes nothing.'),
});

export const rowResult = z.object({
  outcome: z
    .enum(['created', 'days_added', 'unchanged', 'banned', 'bad_email', 'repeated'])
    .describe('`days_added` is to an account that exists. `unchanged` has moved in before.'),
  telegram: z
    .enum(['linked', 'taken'])
    .nullable()
    .describe("`taken`: the id is another member's, or this member has linked another."),
});
export const moveInResults = z.object({
  results: z.array(rowResult).describe('In the order of `members`.'),
});

export const moveInProgress = z.object({
  unsent: z.number().describe('Mails of a move that wait in the outbox.'),
  without_password: z.number().describe('Accounts whose member has not set a password yet.'),
  per_minute: z.number().describe('The pace of bulk mail.'),
});

export type Arrival = z.output<typeof arrival>;
export type MoveInResult = z.infer<typeof rowResult>;
