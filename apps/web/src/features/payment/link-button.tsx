import { Button, type ButtonProps } from '@app/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

interface LinkButtonProps extends Pick<ButtonProps, 'variant' | 'children'> {
  to: string;
}

export function LinkButton({ to, variant, children }: LinkButtonProps): ReactElement {
  return (
    <Button asChild variant={variant}>
      <Link to={to}>{children}</Link>
    </Button>
  );
}
