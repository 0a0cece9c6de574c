import '@app/ui/font.css';
import '@app/ui/styles.css';
import '@app/tracker-kit/styles.css';
import { Toaster } from '@app/ui';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { ErrorBoundary } from 'react-error-boundary';
import { BrowserRouter } from 'react-router-dom';
import { AppRoutes } from './routing/app-routes.tsx';
import { CrashScreen } from './site/crash-screen.tsx';

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <ErrorBoundary FallbackComponent={CrashScreen}>
      <BrowserRouter>
        <AppRoutes />
      </BrowserRouter>
      <Toaster />
    </ErrorBoundary>
  </StrictMode>,
);
