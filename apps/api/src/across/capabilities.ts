import { announcements } from '../capabilities/announcements/index.ts';
import { claims } from '../capabilities/billing/claims/index.ts';
import { billing } from '../capabilities/billing/index.ts';
import { numbers } from '../capabilities/billing/numbers/index.ts';
import type { Capability } from '../capabilities/capability.ts';
import { channel } from '../capabilities/channel/index.ts';
import { content } from '../capabilities/content/index.ts';
import { signals } from '../capabilities/signals/index.ts';
import { discipline } from '../capabilities/tracker/discipline/index.ts';
import { tracker } from '../capabilities/tracker/index.ts';
import type { Services } from '../platform/services.ts';

/** Every capability. The checklist's lines come in this order. */
const LISTED = [
  billing,
  claims,
  numbers,
  channel,
  content,
  tracker,
  discipline,
  signals,
  announcements,
] as const;

export const CAPABILITIES: readonly Capability[] = LISTED;

/** The union of one field of each capability that has it. */
export type Handed<Field extends keyof Capability> = Extract<
  (typeof LISTED)[number],
  Record<Field, unknown>
>[Field];

/** One object with the fields of every member of a union. */
export type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? { [Field in keyof All]: All[Field] }
  : never;

type SharedReply = 'profile' | 'member' | 'figures';
type ShapeOf<Part> = Part extends { schema: { shape: infer Shape } } ? Shape : never;
type SharedShape<Reply extends SharedReply> = Merged<ShapeOf<Handed<Reply>>>;

/** The fields that the capabilities add to a reply that they share. */
export function sharedShape<Reply extends SharedReply>(reply: Reply): SharedShape<Reply> {
  return Object.assign({}, ...CAPABILITIES.map((capability) => capability[reply]?.schema.shape));
}

/** Asks each capability in turn, since they may share one transaction. */
export async function fromEach<Answer>(
  ask: (capability: Capability) => Promise<Answer> | undefined,
): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (const capability of CAPABILITIES) {
    const answer = await ask(capability);
    if (answer !== undefined) answers.push(answer);
  }
  return answers;
}

export function wakeEach(services: Services): void {
  for (const capability of CAPABILITIES) capability.wake?.(services);
}
