import { Button, EmptyState } from '@app/ui';
import { Compass } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../paths.ts';

export default function NotFoundPage(): ReactElement {
  return (
    <EmptyState
      headingLevel={1}
      icon={<Compass />}
      title="We can't seem to find the page you are looking for!"
      description="Error 404. The address may be mistyped, or the page may have moved."
      action={
        <Button asChild>
          <Link to={paths.tracker}>Back to Home Page</Link>
        </Button>
      }
    />
  );
}
