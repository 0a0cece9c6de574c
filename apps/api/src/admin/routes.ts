import { messageReply, ok, successReply } from '../http/replies.ts';
import type { Routes } from '../services.ts';
import { applyChange, readAudit } from './audit.ts';
import { readChecklist } from './checklist.ts';
import { adminContentRoutes } from './content-routes.ts';
import { readFigures } from './figures.ts';
import { handleMessage, readInbox } from './inbox.ts';
import { memberRoutes } from './member-routes.ts';
import * as schemas from './schemas.ts';

const config = { access: 'admin' } as const;

export const adminRoutes: Routes = (app, services) => {
  const { db } = services;
  memberRoutes(app, services);
  adminContentRoutes(app, services);

  app.get(
    '/admin/figures',
    {
      config,
      schema: {
        summary: "The dashboard's figures",
        response: { 200: successReply(schemas.figures) },
      },
    },
    async () => ok('Figures.', await readFigures(db, services.now())),
  );

  app.get(
    '/admin/checklist',
    {
      config,
      schema: {
        summary: 'What is not set up, and what keeps failing',
        response: { 200: successReply(schemas.checklist) },
      },
    },
    async () => ok('Set-up checklist.', await readChecklist(services)),
  );

  app.get(
    '/admin/audit',
    {
      config,
      schema: {
        summary: 'Who changed what, newest first',
        querystring: schemas.pageQuery,
        response: { 200: schemas.auditReply },
      },
    },
    async ({ query }) => ({ ...ok('Audit log.', null), ...(await readAudit(db, query)) }),
  );

  app.get(
    '/admin/inbox',
    {
      config,
      schema: {
        summary: 'Contact messages, newest first',
        querystring: schemas.inboxQuery,
        response: { 200: schemas.inboxReply },
      },
    },
    async ({ query }) => ({ ...ok('Inbox.', null), ...(await readInbox(db, query)) }),
  );

  app.put(
    '/admin/inbox',
    {
      config,
      schema: {
        summary: 'Mark a message as handled, or reopen it',
        body: schemas.handleMessageRequest,
        response: { 200: messageReply },
      },
    },
    async ({ caller, body }) => {
      await applyChange(services, caller.id, handleMessage(body));
      return ok(body.is_handled ? 'Marked as handled.' : 'Message reopened.', null);
    },
  );
};
