import { Button, TextLink, type ButtonProps } from '@app/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

interface LinkButtonProps extends Pick<ButtonProps, 'variant' | 'size' | 'children'> {
  to: string;
}

export function LinkButton({ to, children, ...button }: LinkButtonProps): ReactElement {
  return (
    <Button asChild {...button}>
      <Link to={to}>{children}</Link>
    </Button>
  );
}

/** Leaves the site, in a new tab. */
export function OutsideButton({ to, children, ...button }: LinkButtonProps): ReactElement {
  return (
    <Button asChild {...button}>
      <a href={to} target="_blank" rel="noreferrer">
        {children}
      </a>
    </Button>
  );
}

/** Draws the `<link>` of a message. */
export function linkTo(path: string): { link: (text: string) => ReactElement } {
  return {
    link: (text) => (
      <TextLink key={path} asChild>
        <Link to={path}>{text}</Link>
      </TextLink>
    ),
  };
}
