import { Readable } from 'node:stream';
import { z } from 'zod';
import { call, type Calls } from '../../platform/http/calls.ts';
import { ok, successReply } from '../../platform/http/replies.ts';
import { applyChanges, type Refusal } from './changes.ts';
import { trackerDay, type TrackerDay } from './day-schemas.ts';
import { readDays } from './days.ts';
import { t } from './messages.ts';
import { changesRequest } from './schemas.ts';

const result = z.object({
  id: z.string(),
  status: z.enum(['applied', 'refused']),
  code: (z.string() as z.ZodType<Refusal['code']>).optional(),
  message: z.string().optional(),
});

type Result = z.infer<typeof result>;

/** 200 full days come to hundreds of megabytes, so each is read only when it can be sent. */
async function* replyWith(
  message: string,
  results: Result[],
  days: AsyncIterable<TrackerDay>,
): AsyncGenerator<string> {
  const end = ']}}';
  yield JSON.stringify({ success: true, message, data: { results, days: [] } }).slice(
    0,
    -end.length,
  );
  let comma = '';
  for await (const day of days) {
    yield comma + JSON.stringify(day);
    comma = ',';
  }
  yield end;
}

export const changeCalls = {
  'POST /tracker/changes': call({
    access: 'member',
    takesTurns: true,
    summary: 'Apply plans, marks, corrections and notes, each once',
    body: changesRequest,
    reply: successReply(z.object({ results: z.array(result), days: z.array(trackerDay) })),
    isReplyUnchecked: true,
    async handle({ caller, body, word }, services) {
      const { verdicts, keys, lastDay } = await applyChanges(
        services.db,
        caller.id,
        body.changes,
        word,
      );
      const results = verdicts.map(({ id, refusal }): Result => {
        if (!refusal) return { id, status: 'applied' };
        return { id, status: 'refused', code: refusal.code, message: word(refusal.reason) };
      });
      const refused = verdicts.filter(({ refusal }) => refusal).length;
      const message = (): string => t('changes', { refused });
      if (keys.length <= 1) return ok(message, { results, days: lastDay ? [lastDay] : [] });
      const json = replyWith(word(message), results, readDays(services, keys, word));
      return Readable.from(json, { objectMode: false });
    },
  }),
} satisfies Calls;
