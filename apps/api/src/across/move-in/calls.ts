import { call, type Calls } from '../../platform/http/calls.ts';
import { ok, successReply } from '../../platform/http/replies.ts';
import { readProgress } from './invitations.ts';
import { judgeRows, screenRows } from './judge.ts';
import { t } from './messages.ts';
import { moveIn } from './move.ts';
import { moveInProgress, moveInRequest, moveInResults } from './schemas.ts';

export const moveInCalls = {
  'GET /admin/move-in': call({
    access: 'admin',
    summary: 'How far the invitations have come',
    reply: successReply(moveInProgress),
    handle: async (_request, services) => ok(() => t('progress'), await readProgress(services)),
  }),
  'POST /admin/move-in': call({
    access: 'admin',
    summary: 'Give existing members an account and their paid days, once each',
    body: moveInRequest,
    reply: successReply(moveInResults),
    async handle({ caller, body: { members, preview } }, services) {
      if (preview) {
        const results = await judgeRows(services.db, screenRows(members));
        return ok(() => t('previewed'), { results });
      }
      const results = await moveIn(services, caller.id, members);
      void services.jobs.bulkMail.run();
      return ok(() => t('movedIn'), { results });
    },
  }),
} satisfies Calls;
