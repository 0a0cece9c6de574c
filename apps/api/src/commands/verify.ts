import { existsSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import {
  checkChain,
  type ChainFault,
  type ChainHead,
  type SignalRecord,
} from '@app/tracker-kit/signals';
import { z } from 'zod';
import { chainLink, signalRecord } from '../capabilities/signals/reply-schemas.ts';
import { reasonOf } from '../platform/runtime/log.ts';
import { SECOND } from '../platform/runtime/time.ts';

const PATIENCE = 30 * SECOND;
const savedHead = z.object({ position: z.int().min(0), hash: z.hash('sha256') });

const FAULTS: Record<ChainFault['code'], (position: number) => string> = {
  missing: (position) => `Event ${position} is missing, or out of its place.`,
  unlinked: (position) => `Event ${position} does not follow the one before it.`,
  altered: (position) => `Event ${position} was changed after it was written.`,
  withheld: (position) =>
    `Event ${position} is still hidden, long after its signal must have ended.`,
  cut: (position) => `The chain ends before the saved head: event ${position} is gone.`,
  rewritten: (position) => `Event ${position} is not the saved head: the chain was rewritten.`,
  figures: () => 'The chain is whole, but the record that the site shows does not follow from it.',
};

async function read<Data>(url: string, schema: z.ZodType<Data>): Promise<Data> {
  const reply = await fetch(url, { signal: AbortSignal.timeout(PATIENCE) }).catch(
    (error: Error) => {
      throw new Error(`${url} cannot be reached. ${reasonOf(error.cause ?? error)}`);
    },
  );
  if (!reply.ok) throw new Error(`${url} answered with status ${reply.status}.`);
  const checked = z.object({ data: schema }).safeParse(await reply.json().catch(() => null));
  if (!checked.success) throw new Error(`${url} did not answer as S.O Tracker does.`);
  return checked.data.data;
}

async function readSavedHead(file: string): Promise<ChainHead | undefined> {
  if (!existsSync(file)) return undefined;
  const text = await readFile(file, 'utf8');
  try {
    return savedHead.parse(JSON.parse(text.trim()));
  } catch {
    throw new Error(`${file} is not a head that this command saved. It was left as it is.`);
  }
}

function figuresOf({ totals, rates, has_examples }: SignalRecord): string[] {
  const { signals, wins, losses, ties, unsettled, withdrawn, flat_net } = totals;
  return [
    `Signals over: ${signals}. Withdrawn: ${withdrawn}.`,
    `First entries: ${wins} won, ${losses} lost (${unsettled} for want of a result), ${ties} tied.`,
    `Staking 1.00 on each made ${flat_net}; doubling at each gale, ${rates.gale_net}.`,
    ...(has_examples ? ['The record holds invented examples.'] : []),
  ];
}

/**
 * Checks a site's chain and figures from outside. With a `headFile`, the chain must hold the head that
 * is saved there, and a check that passes saves the new one.
 */
export async function verify(site: string, headFile: string | undefined): Promise<string> {
  const saved = headFile ? await readSavedHead(headFile) : undefined;
  const record = await read(`${site}/api/signals/record?per_page=1000`, signalRecord);
  const { fault, head, secret } = await checkChain({
    readLinks: (after) => read(`${site}/api/signals/chain?after=${after}`, z.array(chainLink)),
    record,
    savedHead: saved,
  });
  if (fault) throw new Error(`The check failed. ${FAULTS[fault.code](fault.position)}`);

  const lines = [
    `The chain of ${site} is whole, and the record follows from it.`,
    `Events: ${head.position}. Still secret: ${secret}.`,
    `Head: ${head.hash}`,
    ...figuresOf(record),
    "Results are the operator's word: they are not checked against prices.",
  ];
  if (!headFile) return lines.join('\n');
  // Renamed into place, so that a failed write never loses the head that was saved.
  await writeFile(`${headFile}.part`, `${JSON.stringify(head)}\n`);
  await rename(`${headFile}.part`, headFile);
  const held = saved
    ? `It holds the saved head, event ${saved.position}.`
    : 'No head was saved yet.';
  return [...lines, `${held} Today's is now in ${headFile}.`].join('\n');
}
