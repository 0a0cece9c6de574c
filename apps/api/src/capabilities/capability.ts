import type { z } from 'zod';
import type { Recipient } from '../accounts/recipients.ts';
import type { UserRow } from '../accounts/users.ts';
import type { Config } from '../platform/config/config.ts';
import type { NoteAnswer } from '../platform/database/answers.ts';
import type { Litter } from '../platform/database/sweep.ts';
import type { Database } from '../platform/database/tables.ts';
import type { Calls } from '../platform/http/calls.ts';
import type { Language } from '../platform/runtime/languages.ts';
import type { Log } from '../platform/runtime/log.ts';
import type { Wording } from '../platform/runtime/wording.ts';
import type { Jobs, Services } from '../platform/services.ts';
import type { TextSubject } from '../platform/site/own-texts.ts';

declare module '../platform/services.ts' {
  interface Services {
    /** Call it in every transaction that changes a user's access. It tells each capability. */
    accessChanged: (trx: Database, userId: string) => Promise<void>;
    /** Call it in the transaction that renames the site. It tells each capability. */
    siteRenamed: (trx: Database, from: string, to: string) => Promise<void>;
  }
}

/** Fields that a capability adds to a reply that it shares with others. */
interface Part<Read> {
  schema: z.ZodObject;
  read: Read;
}

/** Work that runs on a schedule, and at once through `services.jobs`. */
export interface Work {
  /** Opens the log's line, as in "Settling orders failed". */
  title: string;
  every: number;
  run(services: Services, signal: AbortSignal): Promise<void>;
}

export interface Standing {
  /** `untested` is set up but has not answered yet, and `external` is not this server's job. */
  status: 'done' | 'unset' | 'failing' | 'warning' | 'untested' | 'external';
  detail: Wording;
  /** When the answer that this rests on came. */
  at?: number | undefined;
}

/** A line of the set-up checklist. */
export interface Check {
  title: Wording;
  /** `stuck` lists the kinds of outbox item that keep failing. */
  standing(services: Services, stuck: string[]): Promise<Standing>;
  /** Whether it has a Test button, which runs `test` and then reads the standing. */
  isTestable?(services: Services): boolean;
  /** Left out when `standing` itself asks the service. The recipient is the owner who pressed it. */
  test?(services: Services, recipient: Recipient): Promise<void>;
}

/** What a capability hands to the layers above it. It leaves out what it has no part in. */
export interface Capability {
  calls: Calls;
  /** Makes what it has added to `Services`. */
  provide?(config: Config, log: Log, noteAnswer: NoteAnswer): Partial<Services>;
  jobs?: Partial<Record<keyof Jobs, Work>>;
  /** Runs once, from when the server listens until it closes. */
  listen?(services: Services, signal: AbortSignal): Promise<void>;
  /** Ends replies that would never end by themselves, as the server begins to close. */
  beforeClose?(services: Services): void;
  /** What the hourly sweep deletes. */
  litter?: (now: number) => Litter[];

  /** Its fields of each user's profile, in the order of `users`. */
  profile?: Part<(services: Services, users: UserRow[], language: Language) => Promise<object[]>>;
  /** Its sections of a user's downloaded record. An async iterable is written as it is read. */
  record?(services: Services, user: UserRow): Promise<Record<string, unknown>>;
  /** Runs in the transaction that deletes an account. */
  erase?(trx: Database, user: UserRow, services: Services): Promise<void>;
  /** Follows `erase`, once for each earlier address, which `user` then carries. */
  eraseFormerEmail?(trx: Database, user: UserRow): Promise<void>;
  /** Runs in the transaction that gives a user a new address. `user` still has the old one. */
  onEmailChange?(trx: Database, user: UserRow, email: string, services: Services): Promise<void>;
  /** Runs in the transaction that bans a user. */
  onBan?(trx: Database, userId: string, now: number): Promise<void>;
  /** Runs in the transaction that lifts a ban. */
  onUnban?(trx: Database, userId: string): Promise<void>;
  /** Runs in the transaction that gives a user days, or takes some away. */
  onAccessChange?(trx: Database, userId: string): Promise<void>;
  /** Runs in the transaction that renames the site, for stored texts that hold the old name. */
  onRename?(trx: Database, from: string, to: string): Promise<void>;
  /** What the operator has written in it, and can give in each language. */
  texts?(source: Pick<Services, 'db' | 'log' | 'now'>): Promise<TextSubject[]>;
  /** Starts the work that a deletion, a ban or an admin's grant has just made due. */
  wake?(services: Services): void;

  /** Its fields of the console's page about one user. */
  member?: Part<(services: Services, user: UserRow, language: Language) => Promise<object>>;
  /** The ids of users whom a search of the console finds by something other than their name. */
  findUsers?(db: Database, search: string): Promise<string[]>;
  /** Its fields of the console's dashboard. */
  figures?: Part<(db: Database, now: number) => Promise<object>>;
  /** By the id that each line has in the reply. */
  checklist?: Record<string, Check>;
  /** Names a failing outbox item for the checklist, by its kind. */
  deliveries?: Record<string, (payload: unknown) => Wording>;
}
