import { ChevronDown } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Avatar } from '../display/avatar.tsx';
import { t } from '../messages.ts';
import { Menu, MenuLabel, MenuSeparator } from './menu.tsx';

export interface UserMenuProps {
  /** The person's full name. */
  name: string;
  /** Shown under the name in the open menu. */
  email: string;
  /** A picture to show instead of initials. */
  avatarSrc?: string;
  /** `MenuItem` elements, such as Profile and Sign out. */
  children: ReactNode;
}

/** Shows who is signed in, and opens their account's actions. It belongs in the top bar. */
export function UserMenu({ name, email, avatarSrc, children }: UserMenuProps): ReactElement {
  return (
    <Menu
      trigger={
        <button
          type="button"
          aria-label={t('accountMenu', { name })}
          className="ui:flex ui:h-control ui:min-w-control ui:items-center ui:justify-center ui:gap-2 ui:rounded-md ui:px-1.5 ui:text-sm ui:font-medium ui:text-text ui:transition-colors ui:hover:bg-subtle"
        >
          <Avatar name={name} src={avatarSrc} size="sm" />
          <span
            translate="no"
            className="ui:max-w-40 ui:truncate ui:max-sm:not-in-data-[slot=sidebar-footer]:hidden"
          >
            {name}
          </span>
          <ChevronDown className="ui:size-4 ui:shrink-0 ui:text-muted ui:max-sm:not-in-data-[slot=sidebar-footer]:hidden" />
        </button>
      }
    >
      <MenuLabel>
        <span translate="no" className="ui:block ui:text-sm ui:font-medium ui:text-text">
          {name}
        </span>
        <span translate="no">{email}</span>
      </MenuLabel>
      <MenuSeparator />
      {children}
    </Menu>
  );
}
