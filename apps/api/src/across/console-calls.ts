import { call, type Calls } from '../platform/http/calls.ts';
import { ok, successReply } from '../platform/http/replies.ts';
import { readAudit } from './audit-log.ts';
import { auditQuery } from './audit-search.ts';
import { readFigures } from './figures.ts';
import { t } from './messages.ts';
import * as schemas from './schemas.ts';

export const consoleCalls = {
  'GET /admin/figures': call({
    access: 'admin',
    summary: "The dashboard's figures",
    reply: successReply(schemas.figures),
    handle: async (_request, services) =>
      ok(() => t('figures'), await readFigures(services.db, services.now())),
  }),

  'GET /admin/audit': call({
    access: 'admin',
    summary: 'Who changed what, newest first',
    query: auditQuery,
    reply: schemas.auditReply,
    handle: async ({ query, word }, { db }) => ({
      ...ok(() => t('auditLog'), null),
      ...(await readAudit(db, query, word)),
    }),
  }),
} satisfies Calls;
