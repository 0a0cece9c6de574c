import { Button } from '@app/ui';
import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../paths.ts';

export function CallsToAction(): ReactElement {
  return (
    <div className="flex flex-wrap justify-center gap-3">
      <Button asChild size="lg">
        <Link to={paths.signIn}>
          Get started
          <ArrowRight />
        </Link>
      </Button>
      <Button asChild size="lg" variant="secondary">
        <Link to={paths.pricing}>See pricing</Link>
      </Button>
    </div>
  );
}
