import { z } from 'zod';
import { ok, successReply } from '../http/replies.ts';
import type { Routes } from '../services.ts';
import { applyChange, type Change } from './audit.ts';
import * as schemas from './content-schemas.ts';
import { editPlan, listAdminPlans } from './plan-editing.ts';
import {
  editSite,
  editWelcomeVideo,
  readAdminSite,
  readAdminWelcomeVideo,
} from './site-editing.ts';
import * as tutorials from './tutorial-editing.ts';

const config = { access: 'admin' } as const;

type AddWrite = <Body extends z.ZodType>(
  route: `${'POST' | 'PUT' | 'DELETE'} /${string}`,
  summary: string,
  body: Body,
  change: (request: z.output<Body>) => Change,
  message: string,
) => void;

export const adminContentRoutes: Routes = (app, services) => {
  const { db } = services;

  /** Adds the read of something editable. Each write to it is audited, and answers as the read does. */
  const editable = (
    url: string,
    name: string,
    data: z.ZodType,
    read: () => Promise<unknown>,
  ): AddWrite => {
    const response = { 200: successReply(data) };
    app.get(url, { config, schema: { summary: `${name}, for editing`, response } }, async () =>
      ok(`${name}.`, await read()),
    );
    return (route, summary, body, change, message) => {
      const [method = '', path = ''] = route.split(' ');
      app.route({
        method,
        url: path,
        config,
        schema: { summary, body: body as z.ZodType, response },
        async handler(request) {
          await applyChange(
            services,
            request.caller.id,
            change(request.body as z.output<typeof body>),
          );
          return ok(message, await read());
        },
      });
    };
  };

  const plans = editable('/admin/plans', 'The plans', z.array(schemas.adminPlan), () =>
    listAdminPlans(db),
  );
  plans('PUT /admin/plans', 'Change a plan', schemas.planRequest, editPlan, 'Plan saved.');

  const site = editable('/admin/site', 'The site settings', schemas.adminSite, () =>
    readAdminSite(services),
  );
  site(
    'PUT /admin/site',
    'Change the site settings',
    schemas.siteRequest,
    (settings) => editSite(services, settings),
    'Site settings saved.',
  );

  const video = editable(
    '/admin/welcome-video',
    'The welcome video',
    schemas.adminWelcomeVideo,
    () => readAdminWelcomeVideo(services),
  );
  video(
    'PUT /admin/welcome-video',
    'Set or remove the welcome video',
    schemas.welcomeVideoRequest,
    editWelcomeVideo,
    'Welcome video saved.',
  );

  const course = editable('/admin/tutorials', 'The tutorials', z.array(schemas.adminSection), () =>
    tutorials.listAdminTutorials(db),
  );
  course(
    'POST /admin/tutorials/sections',
    'Add a section',
    schemas.addSectionRequest,
    tutorials.addSection,
    'Section added.',
  );
  course(
    'PUT /admin/tutorials/sections',
    'Rename a section',
    schemas.editSectionRequest,
    tutorials.editSection,
    'Section saved.',
  );
  course(
    'PUT /admin/tutorials/sections/order',
    'Reorder the sections',
    schemas.orderSectionsRequest,
    tutorials.orderSections,
    'Order saved.',
  );
  course(
    'DELETE /admin/tutorials/sections',
    'Delete a section and its lectures',
    schemas.idRequest,
    tutorials.deleteSection,
    'Section deleted.',
  );
  course(
    'POST /admin/tutorials/lectures',
    'Add a lecture',
    schemas.addLectureRequest,
    tutorials.addLecture,
    'Lecture added.',
  );
  course(
    'PUT /admin/tutorials/lectures',
    'Change or move a lecture',
    schemas.editLectureRequest,
    tutorials.editLecture,
    'Lecture saved.',
  );
  course(
    'PUT /admin/tutorials/lectures/order',
    "Reorder a section's lectures",
    schemas.orderLecturesRequest,
    tutorials.orderLectures,
    'Order saved.',
  );
  course(
    'DELETE /admin/tutorials/lectures',
    'Delete a lecture',
    schemas.idRequest,
    tutorials.deleteLecture,
    'Lecture deleted.',
  );
};
