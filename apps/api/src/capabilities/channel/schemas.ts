import { z } from 'zod';

export const channelLink = z.object({
  url: z.string().describe("The bot's deep link. It works once, for 15 minutes."),
});

const identified = z.object({ id: z.int() });

/** The parts of a Telegram update that the gate reads. */
export const update = z.object({
  update_id: z.int(),
  message: z
    .object({
      chat: identified.extend({ type: z.string() }),
      text: z.string().optional(),
      from: z.object({ language_code: z.string().optional() }).optional(),
    })
    .optional(),
  chat_join_request: z
    .object({
      chat: identified,
      from: identified,
      invite_link: z.object({ creator: identified.optional() }).optional(),
    })
    .optional(),
  chat_member: z
    .object({
      chat: identified,
      new_chat_member: z.object({ status: z.string(), user: identified }),
    })
    .optional(),
});

export type Update = z.infer<typeof update>;
