import '@app/ui/font.css';
import '@app/ui/styles.css';
import '@app/tracker-kit/styles.css';

import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { ErrorBoundary } from 'react-error-boundary';
import { BrowserRouter } from 'react-router-dom';
import { AppRoutes } from './routing/app-routes.tsx';
import { preloadFirstPage } from './routing/first-page.ts';
import { watchLoadFailures } from './routing/load-failures.ts';
import { AppToaster } from './site/app-toaster.tsx';
import { CrashScreen } from './site/crash-screen.tsx';

watchLoadFailures();

const app = (
  <StrictMode>
    <ErrorBoundary FallbackComponent={CrashScreen}>
      <BrowserRouter>
        <AppRoutes />
      </BrowserRouter>
      <AppToaster />
    </ErrorBoundary>
  </StrictMode>
);

void preloadFirstPage().then(() => createRoot(document.getElementById('root')!).render(app));
