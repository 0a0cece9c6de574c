import { z } from 'zod';
import { applyChange } from '../../platform/audit/audit.ts';
import { staffRead, staffWrite, type Editable } from '../../platform/audit/staff-calls.ts';
import { call, type Calls } from '../../platform/http/calls.ts';
import { messageReply, ok } from '../../platform/http/replies.ts';
import type { Services } from '../../platform/services.ts';
import { readSite } from '../../platform/site/site.ts';
import { answerMessage, replyRequest } from './inbox-reply.ts';
import { handleMessage, readInbox } from './inbox.ts';
import { t } from './messages.ts';
import {
  editSite,
  editWelcomeVideo,
  readAdminSite,
  readAdminWelcomeVideo,
} from './site-editing.ts';
import * as schemas from './staff-schemas.ts';
import * as tutorials from './tutorial-editing.ts';

const settings = { schema: schemas.adminSite, read: readAdminSite };
const welcomeVideo = { schema: schemas.adminWelcomeVideo, read: readAdminWelcomeVideo };
const course = {
  schema: z.array(schemas.adminSection),
  read: ({ db }: Services) => tutorials.listAdminTutorials(db),
} satisfies Editable<z.ZodType>;

export const staffCalls = {
  'GET /admin/site': staffRead(settings, 'The site settings, for editing', () => t('adminSite')),

  'PUT /admin/site': staffWrite(settings, {
    summary: 'Change the site settings',
    body: schemas.siteRequest,
    change: (body, services) => editSite(services, body),
    message: () => t('siteSettingsSaved'),
  }),

  'GET /admin/welcome-video': staffRead(welcomeVideo, 'The welcome video, for editing', () =>
    t('adminWelcomeVideo'),
  ),

  'PUT /admin/welcome-video': staffWrite(welcomeVideo, {
    summary: 'Set or remove the welcome video',
    body: schemas.welcomeVideoRequest,
    change: editWelcomeVideo,
    message: () => t('welcomeVideoSaved'),
  }),

  'GET /admin/tutorials': staffRead(course, 'The tutorials, for editing', () =>
    t('adminTutorials'),
  ),

  'POST /admin/tutorials/sections': staffWrite(course, {
    summary: 'Add a section',
    body: schemas.addSectionRequest,
    change: tutorials.addSection,
    message: () => t('sectionAdded'),
  }),

  'PUT /admin/tutorials/sections': staffWrite(course, {
    summary: 'Rename a section',
    body: schemas.editSectionRequest,
    change: tutorials.editSection,
    message: () => t('sectionSaved'),
  }),

  'PUT /admin/tutorials/sections/order': staffWrite(course, {
    summary: 'Reorder the sections',
    body: schemas.orderSectionsRequest,
    change: tutorials.orderSections,
    message: () => t('orderSaved'),
  }),

  'DELETE /admin/tutorials/sections': staffWrite(course, {
    summary: 'Delete a section and its lectures',
    body: schemas.idRequest,
    change: tutorials.deleteSection,
    message: () => t('sectionDeleted'),
  }),

  'POST /admin/tutorials/lectures': staffWrite(course, {
    summary: 'Add a lecture',
    body: schemas.addLectureRequest,
    change: tutorials.addLecture,
    message: () => t('lectureAdded'),
  }),

  'PUT /admin/tutorials/lectures': staffWrite(course, {
    summary: 'Change or move a lecture',
    body: schemas.editLectureRequest,
    change: tutorials.editLecture,
    message: () => t('lectureSaved'),
  }),

  'PUT /admin/tutorials/lectures/order': staffWrite(course, {
    summary: "Reorder a section's lectures",
    body: schemas.orderLecturesRequest,
    change: tutorials.orderLectures,
    message: () => t('orderSaved'),
  }),

  'DELETE /admin/tutorials/lectures': staffWrite(course, {
    summary: 'Delete a lecture',
    body: schemas.idRequest,
    change: tutorials.deleteLecture,
    message: () => t('lectureDeleted'),
  }),

  'GET /admin/inbox': call({
    access: 'support',
    summary: 'Contact messages, newest first',
    query: schemas.inboxQuery,
    reply: schemas.inboxReply,
    handle: async ({ query }, { db }) => ({
      ...ok(() => t('inbox'), null),
      ...(await readInbox(db, query)),
    }),
  }),

  'POST /admin/inbox/reply': call({
    access: 'support',
    summary: 'Answer a message by mail, and mark it as handled',
    body: replyRequest,
    reply: messageReply,
    async handle({ caller, body }, services) {
      const site = await readSite(services);
      await applyChange(services, caller.id, answerMessage(body, caller.id, site));
      void services.jobs.outbox.run();
      return ok(() => t('answerSent'), null);
    },
  }),

  'PUT /admin/inbox': call({
    access: 'support',
    summary: 'Mark a message as handled, or reopen it',
    body: schemas.handleMessageRequest,
    reply: messageReply,
    async handle({ caller, body }, services) {
      await applyChange(services, caller.id, handleMessage(body));
      return ok(body.is_handled ? () => t('markedHandled') : () => t('messageReopened'), null);
    },
  }),
} satisfies Calls;
