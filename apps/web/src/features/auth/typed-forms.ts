import { storedInTab, storeInTab } from '../../session/tab-stored.ts';

export type Application = Record<
  'first_name' | 'last_name' | 'email' | 'password' | 'confirm',
  string
>;

const BLANK: Application = { first_name: '', last_name: '', email: '', password: '', confirm: '' };

/** Never stored, so they last only as long as the page. */
let passwords = { password: '', confirm: '' };
let address = '';

/** Keeps the sign-up form for Back from the code page. Null forgets it. */
export function keepApplication(typed: Application | null): void {
  const { password, confirm, ...rest } = typed ?? BLANK;
  passwords = { password, confirm };
  storeInTab('applicant', typed && rest);
}

export function keptApplication(): Application {
  const rest = storedInTab<Partial<Application>>('applicant');
  return rest ? { ...BLANK, ...rest, ...passwords } : BLANK;
}

/** Carries an address between Sign in and the pages that lead back to it. */
export function keepAddress(typed: string): void {
  address = typed;
}

export const keptAddress = (): string => address;
