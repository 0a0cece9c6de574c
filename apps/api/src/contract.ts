/** The API as the web app sees it, as types only. Each is inferred from the schema that the server enforces. */
import type { z } from 'zod';
import type * as accounts from './accounts/schemas.ts';
import type { EveryCall } from './across/calls.ts';
import type * as across from './across/schemas.ts';
import type * as billing from './capabilities/billing/schemas.ts';
import type * as channel from './capabilities/channel/schemas.ts';
import type * as content from './capabilities/content/schemas.ts';
import type * as editing from './capabilities/content/staff-schemas.ts';
import type * as days from './capabilities/tracker/day-schemas.ts';
import type * as tracker from './capabilities/tracker/schemas.ts';
import type * as paging from './platform/http/paging.ts';
import type * as replies from './platform/http/replies.ts';
import type * as site from './platform/site/schemas.ts';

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
export type {
  AdminPlan,
  GrantRecord,
  Money,
  PaymentRecord,
  Plan,
} from './capabilities/billing/schemas.ts';
export type { TutorialSection, Video } from './capabilities/content/schemas.ts';
export type {
  AdminLecture,
  AdminSection,
  AdminSite,
  AdminWelcomeVideo,
  ContactMessage,
} from './capabilities/content/staff-schemas.ts';
export type { TrackerDay } from './capabilities/tracker/day-schemas.ts';
export type { ErrorCode, Success } from './platform/http/replies.ts';
export type { Site } from './platform/site/schemas.ts';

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

type Reply<Data> = replies.Success<Data>;

/** Any 4xx or 5xx. `errors` comes with `validation_failed`. */
export type Failure = z.infer<typeof replies.failureReply>;
/** A 200 with nothing to show. */
export type Empty = z.infer<typeof replies.emptyReply>;
export type MessageReply = Reply<null>;
export type UserReply = Reply<across.User>;

/** POST /auth/login */
export type SignInRequest = z.input<typeof accounts.signInRequest>;
export type SignInReply = Reply<z.infer<typeof across.signedInUser>>;
export type SignUpAttempt = z.infer<typeof accounts.signUpAttempt>;
/** POST /auth/register/request-otp */
export type SignUpRequest = z.input<typeof accounts.signUpRequest>;
export type SignUpReply = Reply<SignUpAttempt>;
/** POST /auth/register, answered by a MessageReply */
export type VerifyRequest = z.input<typeof accounts.verifyRequest>;
/** POST /auth/auth/request-otp, answered by a MessageReply */
export type CodeRequest = z.input<typeof accounts.codeRequest>;
/** PUT /auth/reset/password, answered by a MessageReply */
export type ResetPasswordRequest = z.input<typeof accounts.resetPasswordRequest>;
/** PUT /auth/change/password, answered by a MessageReply */
export type ChangePasswordRequest = z.input<typeof accounts.changePasswordRequest>;
/** PUT /auth/update-name, answered by a UserReply, as GET /auth/me is */
export type UpdateNameRequest = z.input<typeof accounts.updateNameRequest>;
/**
 * DELETE /auth/account, answered by a MessageReply, or by `wrong_password`.
 * GET /auth/account/export takes nothing, and is answered by a .json file.
 */
export type DeleteAccountRequest = z.input<typeof accounts.deleteAccountRequest>;
/** GET /auth/users-list */
export type UsersListQuery = z.input<typeof accounts.usersListQuery>;
export type UsersListReply = z.infer<typeof across.usersListReply>;

/** GET /payment/stripe/products */
export type PlansReply = Reply<billing.Plan[]>;
/** POST /payment/create-checkout-session */
export type CheckoutRequest = z.input<typeof billing.checkoutRequest>;
export type CheckoutReply = Reply<z.infer<typeof billing.checkout>>;
/** POST /payment/confirm. A session that is not the caller's is a 404. */
export type ConfirmPaymentRequest = z.input<typeof billing.confirmPaymentRequest>;
export type ConfirmPaymentReply = Reply<PaymentConfirmation>;
export type PaymentStatus = billing.PaymentConfirmation['status'];
/** POST /payment/update-package, answered by a UserReply */
export type UpdatePackageRequest = z.input<typeof billing.updatePackageRequest>;

/** Of a read, a mark and an undo. A repeated mark or undo is `Empty` if the day was reset since. */
export type DayReply = Reply<days.TrackerDay> | Empty;
/** POST /tracker/initiate-update/session */
export type PlanDayRequest = z.input<typeof tracker.planDayRequest>;
export type PlanDayReply = Reply<days.TrackerDay>;
/** POST /tracker/mark-session */
export type MarkRequest = z.input<typeof tracker.markRequest>;
/** POST /tracker/undo-mark */
export type UndoRequest = z.input<typeof tracker.undoRequest>;
/** PUT /tracker/note, answered by a DayReply, as GET /tracker/previous-day is */
export type NoteRequest = z.input<typeof tracker.noteRequest>;
/** GET /tracker/history */
export type HistoryReply = Reply<z.infer<typeof days.historyRow>[]>;
/** GET /tracker/win-rate */
export type WinRateReply = Reply<z.infer<typeof days.winRate>>;
/** DELETE /tracker/delete/day/session. `Empty` when the date had no plan. */
export type ResetDayRequest = z.input<typeof tracker.resetDayRequest>;
/** GET /tracker/weekly-summary. Only days with a plan have a row. */
export type SummaryRow = z.infer<typeof days.summaryRow>;
export type SummaryReply = Reply<SummaryRow[]>;

/** GET /site */
export type SiteReply = Reply<site.Site>;
/** GET /videos/welcome-video */
export type WelcomeVideoReply = Reply<content.Video> | Empty;
/** GET /videos/tutorials */
export type Lecture = z.infer<typeof content.lecture>;
export type TutorialsReply = Reply<content.TutorialSection[]>;
/** POST /auth/contact-us, answered by a MessageReply */
export type ContactRequest = z.input<typeof content.contactRequest>;

/** POST /channel/link, for a member. DELETE /channel/link unlinks, and is answered by a UserReply. */
export type ChannelLinkReply = Reply<z.infer<typeof channel.channelLink>>;

/** GET /admin/figures */
export type FiguresReply = Reply<across.Figures>;
/** GET /admin/checklist */
export type ChecklistReply = Reply<across.Checklist>;
/** GET /admin/audit. Newest first. */
export type AuditQuery = z.input<typeof paging.pageQuery>;
export type AuditReply = z.infer<typeof across.auditReply>;
/** GET /admin/inbox. Newest first. */
export type InboxQuery = z.input<typeof editing.inboxQuery>;
export type InboxReply = z.infer<typeof editing.inboxReply>;
/** PUT /admin/inbox, answered by a MessageReply */
export type HandleMessageRequest = z.input<typeof editing.handleMessageRequest>;

/** GET /admin/users/export, answered by an .xlsx file */
export type UsersExportQuery = z.input<typeof across.usersExportQuery>;
/** GET /admin/users/detail */
export type MemberQuery = z.input<typeof across.memberQuery>;
export type MemberReply = Reply<across.Member>;
/** POST /admin/users/ban and POST /admin/users/unban, answered by a MemberReply */
export type BanRequest = z.input<typeof across.banRequest>;

/** GET /admin/plans */
export type AdminPlansReply = Reply<billing.AdminPlan[]>;
/** PUT /admin/plans, answered by an AdminPlansReply */
export type PlanRequest = z.input<typeof billing.planRequest>;
/** GET /admin/site */
export type AdminSiteReply = Reply<editing.AdminSite>;
/** PUT /admin/site, answered by an AdminSiteReply */
export type SiteRequest = z.input<typeof editing.siteRequest>;
/** GET /admin/welcome-video */
export type AdminWelcomeVideoReply = Reply<editing.AdminWelcomeVideo>;
/** PUT /admin/welcome-video, answered by an AdminWelcomeVideoReply */
export type WelcomeVideoRequest = z.input<typeof editing.welcomeVideoRequest>;

/** GET /admin/tutorials, and the answer to every call below. Empty sections are in it. */
export type AdminTutorialsReply = Reply<editing.AdminSection[]>;
/** PUT /admin/tutorials/sections/order. Any other set of ids is a `stale_order`. */
export type OrderSectionsRequest = z.input<typeof editing.orderSectionsRequest>;
/** PUT /admin/tutorials/lectures/order */
export type OrderLecturesRequest = z.input<typeof editing.orderLecturesRequest>;
