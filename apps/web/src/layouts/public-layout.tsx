import type { Site } from '@app/api/contract';
import { Button, Logo, SiteFooter, SiteHeader, type NavLink } from '@app/ui';
import { Suspense, useEffect, type ReactElement } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Link, Outlet, useLocation, useNavigate } from 'react-router-dom';
import { paths } from '../paths.ts';
import { MissingCode } from '../routing/missing-code.tsx';
import { RouterLink } from '../routing/router-link.tsx';
import { useToken } from '../session/session-store.ts';
import { Brand } from '../site/brand.tsx';
import { RISK_WARNING } from '../site/risk-warning.ts';
import { FEATURES_ID } from '../site/sections.ts';
import { ThemeToggle } from '../site/theme-toggle.tsx';
import { useSite, useSiteName } from '../site/use-site.ts';

const YEAR = new Date().getFullYear();
const SCROLL_DELAY_MS = 100;

/** Sits beside the page in its Suspense boundary, so the delay starts once the page is there. */
function ScrollToSection(): null {
  const { state, key } = useLocation();
  const id: string | undefined = state?.scrollTo;
  useEffect(() => {
    if (!id) return undefined;
    const behavior = matchMedia('(prefers-reduced-motion: reduce)').matches ? 'auto' : 'smooth';
    const scroll = (): void => document.getElementById(id)?.scrollIntoView({ behavior });
    const timer = setTimeout(scroll, SCROLL_DELAY_MS);
    return () => clearTimeout(timer);
  }, [id, key]);
  return null;
}

function Header(): ReactElement {
  const { site } = useSite();
  const signedIn = useToken() !== null;
  return (
    <SiteHeader
      brand={<Brand to={paths.home} />}
      linkComponent={RouterLink}
      activeHref={useLocation().pathname}
      links={[
        { label: 'Home', href: paths.home },
        { label: 'About', href: paths.about },
        { label: 'Pricing', href: paths.pricing },
        site
          ? { label: 'Contact', href: site.messaging_group_url, external: true }
          : { label: 'Contact', href: paths.contact },
      ]}
      tools={<ThemeToggle />}
      actions={
        signedIn ? (
          <Button asChild size="sm">
            <Link to={paths.tracker}>Dashboard</Link>
          </Button>
        ) : (
          <>
            <Button asChild size="sm" variant="secondary">
              <Link to={paths.signIn}>Login</Link>
            </Button>
            <Button asChild size="sm">
              <Link to={paths.signUp}>Sign up</Link>
            </Button>
          </>
        )
      }
    />
  );
}

function socialLinks(site: Site): NavLink[] {
  return [
    { label: 'Messaging channel', href: site.messaging_channel_url, external: true },
    { label: 'Short videos', href: site.short_video_url, external: true },
    { label: 'Video channel', href: site.video_site_url, external: true },
  ];
}

function Footer(): ReactElement {
  const { site } = useSite();
  const name = useSiteName();
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const features: NavLink = {
    label: 'Features',
    href: paths.home,
    onClick(event) {
      event.preventDefault();
      const state = { scrollTo: FEATURES_ID };
      void navigate(paths.home, { state, replace: pathname === paths.home });
    },
  };
  return (
    <SiteFooter
      brand={<Logo name={name} />}
      tagline={site?.tagline}
      linkComponent={RouterLink}
      groups={[
        {
          title: 'Product',
          links: [
            features,
            { label: 'Pricing', href: paths.pricing },
            { label: 'Contact Us', href: paths.contact },
          ],
        },
        {
          title: 'Company',
          links: [
            { label: 'About', href: paths.about },
            { label: 'Privacy Policy', href: paths.privacy },
          ],
        },
        { title: 'Follow Us', links: site ? socialLinks(site) : [] },
      ]}
      note={RISK_WARNING}
      copyright={`© ${YEAR} ${name}`}
    />
  );
}

export default function PublicLayout(): ReactElement {
  return (
    <>
      <Header />
      {/* A full screen tall, so that the footer is not pushed down in view when the page arrives. */}
      <main className="min-h-[calc(100dvh-4rem)] outline-none">
        <ErrorBoundary FallbackComponent={MissingCode} resetKeys={[useLocation().pathname]}>
          <Suspense>
            <Outlet />
            <ScrollToSection />
          </Suspense>
        </ErrorBoundary>
      </main>
      <Footer />
    </>
  );
}
