import '@app/ui/font.css';
import '@app/ui/styles.css';
import '@app/tracker-kit/styles.css';

import { startTransition, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { ErrorBoundary } from 'react-error-boundary';
import { BrowserRouter } from 'react-router-dom';
import { startWhenSignedIn } from './offline/start.ts';
import { AppRoutes } from './routing/app-routes.tsx';
import { preloadFirstPage } from './routing/first-page.ts';
import { watchLoadFailures } from './routing/load-failures.ts';
import { resendSignOuts } from './session/sign-outs.ts';
import { AppToaster } from './site/app-toaster.tsx';
import { CrashScreen } from './site/crash-screen.tsx';
import { SiteAccent } from './site/site-accent.tsx';

watchLoadFailures();
startWhenSignedIn();
resendSignOuts();

const app = (
  <StrictMode>
    <ErrorBoundary FallbackComponent={CrashScreen}>
      <BrowserRouter>
        <AppRoutes />
      </BrowserRouter>
      <AppToaster />
      <SiteAccent />
    </ErrorBoundary>
  </StrictMode>
);

const root = createRoot(document.getElementById('root')!);
// As a transition, the first render yields to the browser instead of blocking it.
void preloadFirstPage().then(() => startTransition(() => root.render(app)));
