import { z } from 'zod';
import { empty, emptyReply, messageReply, ok, successReply } from '../http/replies.ts';
import type { Routes } from '../services.ts';
import { sendContactMessage } from './contact.ts';
import * as schemas from './schemas.ts';
import { readSite } from './site.ts';
import { readTutorials, readWelcomeVideo } from './videos.ts';

export const contentRoutes: Routes = (app, services) => {
  app.get(
    '/site',
    {
      config: { access: 'public' },
      schema: { summary: 'The site settings', response: { 200: successReply(schemas.site) } },
    },
    async () => ok('Site settings.', await readSite(services)),
  );

  app.get(
    '/videos/welcome-video',
    {
      config: { access: 'public' },
      schema: {
        summary: 'The video on the home page',
        response: {
          200: z.discriminatedUnion('success', [successReply(schemas.video), emptyReply]),
        },
      },
    },
    async () => {
      const video = await readWelcomeVideo(services);
      return video ? ok('Welcome video.', video) : empty('No welcome video is set.');
    },
  );

  app.get(
    '/videos/tutorials',
    {
      config: { access: 'member' },
      schema: {
        summary: 'The tutorial sections and their lectures',
        response: { 200: successReply(z.array(schemas.tutorialSection)) },
      },
    },
    async () => ok('Tutorials.', await readTutorials(services)),
  );

  app.post(
    '/auth/contact-us',
    {
      config: { access: 'public' },
      schema: {
        summary: 'Send a message to support',
        body: schemas.contactRequest,
        response: { 200: messageReply },
      },
    },
    async ({ body, client }) => {
      await sendContactMessage(services, body, client);
      return ok('Message sent successfully!', null);
    },
  );
};
