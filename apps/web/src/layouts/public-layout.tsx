import type { Site } from '@app/api/contract';
import { Logo, SiteFooter, SiteHeader, type NavLink } from '@app/ui';
import { Suspense, useEffect, type ReactElement } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Outlet, useLocation, useNavigate } from 'react-router-dom';
import { useRecordPage } from '../api/resources/record-page.ts';
import { useSite, useSiteLogo, useSiteName } from '../api/resources/site.ts';
import { LanguageToggle } from '../language/language-toggle.tsx';
import { FEATURES_ID, paths } from '../paths.ts';
import { MissingCode } from '../routing/missing-code.tsx';
import { RouterLink } from '../routing/router-link.tsx';
import { useToken } from '../session/session-store.ts';
import { Brand } from '../site/brand.tsx';
import { LinkButton } from '../site/links.tsx';
import { t } from '../site/messages.ts';
import { ThemeToggle } from '../site/theme-toggle.tsx';
import { useCopyright } from '../site/use-copyright.ts';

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

/** Empty while the operator keeps the signals' record off the site. */
function useRecordLinks(): NavLink[] {
  return useRecordPage().data?.data.is_on ? [{ label: t('record'), href: paths.record }] : [];
}

function Header(): ReactElement {
  const { site } = useSite();
  const record = useRecordLinks();
  const signedIn = useToken() !== null;
  return (
    <SiteHeader
      brand={<Brand to={paths.home} />}
      linkComponent={RouterLink}
      activeHref={useLocation().pathname}
      links={[
        { label: t('home'), href: paths.home },
        { label: t('about'), href: paths.about },
        { label: t('pricing'), href: paths.pricing },
        site?.messaging_group_url
          ? { label: t('contact'), href: site.messaging_group_url, external: true }
          : { label: t('contact'), href: paths.contact },
        ...record,
      ]}
      tools={
        <>
          <LanguageToggle />
          <ThemeToggle />
        </>
      }
      actions={
        signedIn ? (
          <LinkButton to={paths.tracker} size="sm">
            {t('dashboard')}
          </LinkButton>
        ) : (
          <>
            <LinkButton to={paths.signIn} size="sm" variant="secondary">
              {t('signIn')}
            </LinkButton>
            <LinkButton to={paths.signUp} size="sm">
              {t('signUp')}
            </LinkButton>
          </>
        )
      }
    />
  );
}

function socialLinks(site: Site): NavLink[] {
  return [
    { label: t('messagingChannel'), href: site.messaging_channel_url, external: true },
    { label: t('shortVideos'), href: site.short_video_url, external: true },
    { label: t('videoChannel'), href: site.video_site_url, external: true },
  ].filter(({ href }) => href);
}

function Footer(): ReactElement {
  const { site } = useSite();
  const name = useSiteName();
  const record = useRecordLinks();
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const features: NavLink = {
    label: t('features'),
    href: paths.home,
    onClick(event) {
      event.preventDefault();
      const state = { scrollTo: FEATURES_ID };
      void navigate(paths.home, { state, replace: pathname === paths.home });
    },
  };
  return (
    <SiteFooter
      brand={<Logo name={name} src={useSiteLogo()} />}
      tagline={site?.tagline}
      linkComponent={RouterLink}
      groups={[
        {
          title: t('product'),
          links: [
            features,
            ...record,
            { label: t('pricing'), href: paths.pricing },
            { label: t('contactUs'), href: paths.contact },
          ],
        },
        {
          title: t('company'),
          links: [
            { label: t('about'), href: paths.about },
            { label: t('terms'), href: paths.terms },
            { label: t('privacy'), href: paths.privacy },
          ],
        },
        { title: t('followUs'), links: site ? socialLinks(site) : [] },
      ].filter(({ links }) => !site || links.length > 0)}
      note={t('riskWarning')}
      copyright={useCopyright()}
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
