import { Button, EmptyState } from '@app/ui';
import type { ReactElement } from 'react';
import { useSite, useSiteName } from './use-site.ts';

const YEAR = new Date().getFullYear();

export function CrashScreen(): ReactElement {
  const { site } = useSite();
  const name = useSiteName();
  return (
    <div className="flex min-h-dvh flex-col">
      <main className="grid flex-1 place-items-center">
        <EmptyState
          tone="error"
          headingLevel={1}
          title="Oops! Something went wrong"
          description="An unexpected error has occurred. Please try reloading the page, or contact support:"
          action={
            <>
              {site && (
                <>
                  <Button asChild variant="secondary">
                    <a href={`mailto:${site.support_email}`}>{site.support_email}</a>
                  </Button>
                  <Button asChild variant="secondary">
                    <a href={site.support_chat_url} target="_blank" rel="noreferrer">
                      Message support
                    </a>
                  </Button>
                </>
              )}
              <Button onClick={() => location.reload()}>Reload Page</Button>
            </>
          }
        />
      </main>
      <footer className="p-6 text-center text-sm text-muted">
        © {YEAR} {name}
      </footer>
    </div>
  );
}
