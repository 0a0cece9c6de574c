import { z } from 'zod';
import { bearerOf } from '../../accounts/tokens.ts';
import { call, type Calls } from '../../platform/http/calls.ts';
import { empty, emptyReply, messageReply, ok, successReply } from '../../platform/http/replies.ts';
import { readLanguages } from '../../platform/site/languages.ts';
import { readTermsVersion } from '../../platform/site/pages.ts';
import { readShownSite } from '../../platform/site/site-texts.ts';
import { readBrandFields } from './brand/calls.ts';
import { sendContactMessage } from './contact.ts';
import { t } from './messages.ts';
import * as schemas from './schemas.ts';
import { readTutorials, readWelcomeVideo } from './videos.ts';

export const contentCalls = {
  'GET /site': call({
    access: 'public',
    summary: 'The site settings',
    reply: successReply(schemas.publicSite),
    async handle({ word }, services) {
      return ok(() => t('siteSettings'), {
        ...word(await readShownSite(services)),
        ...(await readBrandFields(services)),
        terms_version: await readTermsVersion(services.db),
        languages: (await readLanguages(services.db)).offered,
      });
    },
  }),

  'GET /videos/welcome-video': call({
    access: 'public',
    summary: 'The video on the home page',
    reply: z.discriminatedUnion('success', [successReply(schemas.video), emptyReply]),
    async handle(_request, services) {
      const video = await readWelcomeVideo(services);
      return video ? ok(() => t('welcomeVideo'), video) : empty(() => t('noWelcomeVideo'));
    },
  }),

  'GET /videos/tutorials': call({
    access: 'member',
    summary: 'The tutorial sections and their lectures',
    reply: successReply(z.array(schemas.tutorialSection)),
    handle: async ({ word }, services) =>
      ok(() => t('tutorials'), word(await readTutorials(services))),
  }),

  'POST /auth/contact-us': call({
    access: 'public',
    summary: 'Send a message to support',
    body: schemas.contactRequest,
    reply: messageReply,
    async handle({ body, client, language, headers }, services) {
      await sendContactMessage(
        services,
        body,
        { client, language },
        bearerOf(headers.authorization),
      );
      return ok(() => t('messageSent'), null);
    },
  }),
} satisfies Calls;
