import '@app/ui/font.css';
import '@app/ui/styles.css';
import '@app/tracker-kit/styles.css';

import { setLocale } from '@app/messages/locale';
import { LocaleProvider } from '@app/ui';
import { startTransition, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { ErrorBoundary } from 'react-error-boundary';
import { BrowserRouter } from 'react-router-dom';
import { watchActivity } from './language/activity.ts';
import { localeFor } from './language/choice.ts';
import { startOrHandOver } from './language/hand-over.ts';
import { FollowLanguage } from './language/language-toggle.tsx';
import { startWhenSignedIn } from './offline/start.ts';
import { AppRoutes } from './routing/app-routes.tsx';
import { preloadFirstPage } from './routing/first-page.ts';
import { watchLoadFailures } from './routing/load-failures.ts';
import { resendSignOuts } from './session/sign-outs.ts';
import { AppToaster } from './site/app-toaster.tsx';
import { CrashScreen } from './site/crash-screen.tsx';
import { SiteAccent } from './site/site-accent.tsx';

function start(language: string): void {
  const locale = localeFor(language);
  // The first calls to the server are made before anything is drawn.
  setLocale(locale);
  watchActivity();
  watchLoadFailures();
  startWhenSignedIn();
  resendSignOuts();

  const app = (
    <StrictMode>
      <LocaleProvider locale={locale}>
        <ErrorBoundary FallbackComponent={CrashScreen}>
          <BrowserRouter>
            <AppRoutes />
            <FollowLanguage />
          </BrowserRouter>
          <AppToaster />
          <SiteAccent />
        </ErrorBoundary>
      </LocaleProvider>
    </StrictMode>
  );

  const root = createRoot(document.getElementById('root')!);
  // As a transition, the first render yields to the browser instead of blocking it.
  void preloadFirstPage().then(() => startTransition(() => root.render(app)));
}

startOrHandOver(start);
