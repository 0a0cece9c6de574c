/** The API as the web app sees it, as types only. Each is inferred from the schema that the server enforces. */
import type { z } from 'zod';
import type { EveryCall } from './across/calls.ts';
import type * as across from './across/schemas.ts';
import type * as billing from './capabilities/billing/schemas.ts';
import type * as days from './capabilities/tracker/day-schemas.ts';
import type * as replies from './platform/http/replies.ts';

export type { FactorAsked } from './accounts/second-factor/second-step.ts';
export type { UserStatus } from './accounts/schemas.ts';
export type {
  AuditEntry,
  Checklist,
  ChecklistItem,
  FailingDelivery,
  Figures,
  Member,
  User,
} from './across/schemas.ts';
export type { UnsentMail } from './across/health/unsent-mail.ts';
export type {
  AdminLanguages,
  TranslatedField,
  TranslatedSubject,
} from './across/languages/schemas.ts';
export type { StaffMember } from './across/staff.ts';
export type { Arrival, MoveInResult } from './across/move-in/schemas.ts';
export type {
  Claim,
  PaymentMethod,
  QueuedClaim,
  Quote,
} from './capabilities/billing/claims/schemas.ts';
export type {
  ListedPayment,
  MonthNumbers,
  Numbers,
  Purchases,
} from './capabilities/billing/numbers/schemas.ts';
export type { AdminAnnouncements, Announcement } from './capabilities/announcements/schemas.ts';
export type {
  AdminPlan,
  GrantRecord,
  Money,
  PaymentRecord,
  Plan,
} from './capabilities/billing/schemas.ts';
export type { SitePage } from './capabilities/content/pages/calls.ts';
export type { Site, TutorialSection, Video } from './capabilities/content/schemas.ts';
export type {
  AdminLecture,
  AdminSection,
  AdminSite,
  AdminWelcomeVideo,
  ContactMessage,
} from './capabilities/content/staff-schemas.ts';
export type {
  Desk,
  DeskSettings,
  DeskSignal,
  SignalNews,
  SignalPush,
} from './capabilities/signals/reply-schemas.ts';
export type { OwnTrade } from './capabilities/tracker/own-trade-calls.ts';
export type { TrackerDay } from './capabilities/tracker/day-schemas.ts';
export type { Role, StaffAccess } from './platform/http/caller.ts';
export type { ErrorCode, Success } from './platform/http/replies.ts';

type Sent<Schema> = [Schema] extends [undefined] ? undefined : z.input<NonNullable<Schema>>;
type Json<Content> = { content: { 'application/json': Content } };

interface Operation<Call extends EveryCall[keyof EveryCall]> {
  parameters: { query: Sent<Call['query']>; header: Sent<Call['headers']> };
  requestBody: Json<Sent<Call['body']>>;
  responses: {
    200: Json<[Call['reply']] extends [undefined] ? unknown : z.output<NonNullable<Call['reply']>>>;
    default: Json<Failure>;
  };
}

type PathOf<Name> = Name extends `${string} ${infer Path}` ? Path : never;

/** Every call by path and method, in the shape that openapi-fetch takes. */
export type Paths = {
  [Path in PathOf<keyof EveryCall>]: {
    [
      Name in keyof EveryCall as Name extends `${infer Method} ${Path}` ? Lowercase<Method> : never
    ]: Operation<EveryCall[Name]>;
  };
};

export type PaymentConfirmation = billing.PaymentConfirmation & { user: across.User };

/** Any 4xx or 5xx. `errors` comes with `validation_failed`. */
export type Failure = z.infer<typeof replies.failureReply>;
export type SummaryRow = z.infer<typeof days.summaryRow>;
