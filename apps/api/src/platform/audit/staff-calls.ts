import type { z } from 'zod';
import type { StaffAccess } from '../http/caller.ts';
import type { Call } from '../http/calls.ts';
import { ok, successReply, type SuccessReply } from '../http/replies.ts';
import type { Wording } from '../runtime/wording.ts';
import type { Services } from '../services.ts';
import { applyChange, type Change } from './audit.ts';

/** Something that the staff edit. Each write to it is audited, and answers as the read does. */
export interface Editable<Data extends z.ZodType> {
  /** Left out, it is for owners. */
  access?: StaffAccess;
  schema: Data;
  read(services: Services): Promise<z.output<Data>>;
}

interface Write<Body extends z.ZodType> {
  summary: string;
  body: Body;
  change(body: z.output<Body>, services: Services): Change;
  message: Wording;
}

type StaffCall<Body, Data extends z.ZodType> = Call<undefined, Body, undefined, SuccessReply<Data>>;

export function staffRead<Data extends z.ZodType>(
  editable: Editable<Data>,
  summary: string,
  message: Wording,
): StaffCall<undefined, Data> {
  const declared: Call = {
    access: editable.access ?? 'admin',
    summary,
    reply: successReply(editable.schema),
    handle: async (_request, services) => ok(message, await editable.read(services)),
  };
  return declared as StaffCall<undefined, Data>;
}

export function staffWrite<Body extends z.ZodType, Data extends z.ZodType>(
  editable: Editable<Data>,
  write: Write<Body>,
): StaffCall<Body, Data> {
  const declared: Call = {
    access: editable.access ?? 'admin',
    summary: write.summary,
    body: write.body,
    reply: successReply(editable.schema),
    async handle({ caller, body }, services) {
      await applyChange(services, caller.id, write.change(body as z.output<Body>, services));
      return ok(write.message, await editable.read(services));
    },
  };
  return declared as StaffCall<Body, Data>;
}
