import { accountCalls } from '../accounts/calls.ts';
import type { Calls } from '../platform/http/calls.ts';
import { systemCalls } from '../platform/http/system-calls.ts';
import { CAPABILITIES, type Handed, type Merged } from './capabilities.ts';
import { consoleCalls } from './console-calls.ts';
import { checklistCalls } from './health/checklist-calls.ts';
import { unsentMailCalls } from './health/unsent-mail.ts';
import { languageCalls } from './languages/calls.ts';
import { memberCalls } from './member-calls.ts';
import { moveInCalls } from './move-in/calls.ts';
import { profileCalls } from './profile-calls.ts';
import { signInCalls } from './sign-in-calls.ts';
import { staffRoleCalls } from './staff.ts';

const OWN = [
  accountCalls,
  signInCalls,
  profileCalls,
  memberCalls,
  moveInCalls,
  consoleCalls,
  checklistCalls,
  unsentMailCalls,
  staffRoleCalls,
  languageCalls,
  systemCalls,
] as const;

export const CALL_TABLES: Calls[] = [...OWN, ...CAPABILITIES.map(({ calls }) => calls)];

export type EveryCall = Merged<(typeof OWN)[number] | Handed<'calls'>>;
