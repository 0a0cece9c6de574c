import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import type { Caller } from '../../platform/http/caller.ts';
import { call, type Calls } from '../../platform/http/calls.ts';
import { ApiError, invalid } from '../../platform/http/api-error.ts';
import { ok, successReply } from '../../platform/http/replies.ts';
import { oneOf } from '../../platform/input/fields.ts';
import { reasonOf } from '../../platform/runtime/log.ts';
import { SECOND } from '../../platform/runtime/time.ts';
import type { Wording } from '../../platform/runtime/wording.ts';
import type { Services } from '../../platform/services.ts';
import { readChecklist } from '../checklist.ts';
import { CHECKS } from '../checks.ts';
import { checklist, checklistItem, type ChecklistItem } from '../schemas.ts';
import { t } from './messages.ts';

/** Within the 15 s that the app waits. A slower test goes on, and its answer is kept. */
const PATIENCE = 12 * SECOND;

interface Verdict {
  is_passed: boolean | null;
  message: Wording;
}

async function runTest(
  services: Services,
  id: ChecklistItem['id'],
  { email, language }: Caller,
): Promise<Verdict> {
  const failed = (reason: Wording): Verdict => ({
    is_passed: false,
    message: () => t('testFailed', { reason: reason() }),
  });
  try {
    await CHECKS[id].test?.(services, { to: email, language });
    const { status, detail } = await CHECKS[id].standing(services, []);
    if (status === 'failing') return failed(detail);
    return { is_passed: true, message: () => t('testPassed', { id, email }) };
  } catch (error) {
    return failed(error instanceof ApiError ? error.wording : () => reasonOf(error));
  }
}

export const checklistCalls = {
  'GET /admin/checklist': call({
    access: 'admin',
    summary: 'What is not set up, and what keeps failing',
    reply: successReply(checklist),
    handle: async ({ word }, services) =>
      ok(() => t('checklist'), word(await readChecklist(services))),
  }),

  'POST /admin/checklist/test': call({
    access: 'admin',
    summary: 'Try a service for real: send the caller a mail, ask Stripe or Telegram, or back up',
    body: z.object({ id: oneOf(() => t('serviceLabel'), checklistItem.shape.id.options) }),
    reply: successReply(
      z.object({ is_passed: z.boolean().nullable().describe('Null if there is no answer yet.') }),
    ),
    async handle({ caller, body: { id } }, services) {
      if (!CHECKS[id].isTestable?.(services)) throw invalid(() => ({ id: t('notTestable') }));
      const slow: Verdict = { is_passed: null, message: () => t('testSlow') };
      const { message, is_passed } = await Promise.race([
        runTest(services, id, caller),
        setTimeout(PATIENCE, slow, { ref: false }),
      ]);
      return ok(message, { is_passed });
    },
  }),
} satisfies Calls;
