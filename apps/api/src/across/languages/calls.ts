import { z } from 'zod';
import { applyChange } from '../../platform/audit/audit.ts';
import { staffRead, staffWrite } from '../../platform/audit/staff-calls.ts';
import { MAX_CHARACTERS } from '../../capabilities/content/pages/page-texts.ts';
import { call, type Calls } from '../../platform/http/calls.ts';
import { ok, successReply } from '../../platform/http/replies.ts';
import { chooseLanguages, readAdminLanguages } from './choice.ts';
import { t } from './messages.ts';
import { saveTexts } from './save-texts.ts';
import * as schemas from './schemas.ts';
import { readTranslated } from './subjects.ts';

const languages = { schema: schemas.adminLanguages, read: readAdminLanguages };
const textsReply = successReply(z.array(schemas.translatedSubject));

export const languageCalls = {
  'GET /admin/languages': staffRead(languages, 'The languages, and what each lacks', () =>
    t('languages'),
  ),

  'PUT /admin/languages': staffWrite(languages, {
    summary: "Choose the languages offered, and the channel's",
    body: schemas.languagesRequest,
    change: chooseLanguages,
    message: () => t('languagesSaved'),
  }),

  'GET /admin/texts': call({
    access: 'admin',
    summary: "The operator's texts, beside their translations into one language",
    query: schemas.textsQuery,
    reply: textsReply,
    handle: async ({ query, word }, services) =>
      ok(() => t('texts'), word(await readTranslated(services, query.language))),
  }),

  'PUT /admin/texts': call({
    access: 'admin',
    summary: 'Save the texts of a plan, a page or another subject in one language',
    body: schemas.textsRequest,
    reply: textsReply,
    // A page is the longest, and a character may take six bytes in JSON.
    bodyLimit: 6 * MAX_CHARACTERS + 1000,
    async handle({ caller, body, word }, services) {
      await applyChange(services, caller.id, saveTexts(services, body));
      return ok(() => t('textsSaved'), word(await readTranslated(services, body.language)));
    },
  }),
} satisfies Calls;
