import type { LinkProps } from '@app/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

/** The design system's `linkComponent`. */
export function RouterLink({ href, ...props }: LinkProps): ReactElement {
  return <Link to={href} {...props} />;
}
