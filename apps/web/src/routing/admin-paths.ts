import { paths } from '../paths.ts';

/** Apart from `paths`, which every visitor downloads. */
export const adminPaths = {
  users: paths.adminDashboard,
  member: '/admin/member',
  desk: '/admin/signals',
  plans: '/admin/plans',
  numbers: '/admin/numbers',
  payments: '/admin/payments',
  claims: '/admin/claims',
  paymentMethods: '/admin/payment-methods',
  moveIn: '/admin/move-in',
  tutorials: '/admin/tutorials',
  welcomeVideo: '/admin/welcome-video',
  pages: '/admin/pages',
  brand: '/admin/brand',
  announcements: '/admin/announcements',
  languages: '/admin/languages',
  site: '/admin/site',
  inbox: '/admin/inbox',
  audit: '/admin/audit',
  setup: '/admin/setup',
  staff: '/admin/staff',
  mail: '/admin/mail',
} as const;

export function memberPage(email: string): string {
  return `${adminPaths.member}?${new URLSearchParams({ email })}`;
}

export function translationsPage(into: string): string {
  return `${adminPaths.languages}?${new URLSearchParams({ into })}`;
}
