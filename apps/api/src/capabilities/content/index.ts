import { z } from 'zod';
import type { Capability } from '../capability.ts';
import { brandCalls } from './brand/calls.ts';
import { contentCalls } from './calls.ts';
import { eraseMessages, readOwnMessages } from './contact.ts';
import { countMessages } from './inbox.ts';
import { siteCheck } from './setup-check.ts';
import { pageCalls } from './pages/calls.ts';
import { staffCalls } from './staff-calls.ts';
import { contentSubjects } from './texts.ts';

export const content = {
  calls: { ...contentCalls, ...brandCalls, ...pageCalls, ...staffCalls },
  record: async (services, user) => ({ contact_messages: await readOwnMessages(services, user) }),
  erase: eraseMessages,
  eraseFormerEmail: eraseMessages,
  figures: {
    schema: z.object({ unhandled_messages: z.number() }),
    read: async (db) => ({ unhandled_messages: await countMessages(db, 'open') }),
  },
  texts: contentSubjects,
  checklist: { site: siteCheck },
} satisfies Capability;
