import { Button, LogoLink, SiteHeader, SitePage, TextCard } from '@app/ui';
import { useState, type ReactElement } from 'react';

export default function SiteHeaderExample(): ReactElement {
  const [page, setPage] = useState('Plans');

  // In an app, pass your router's link as `linkComponent` and its path as `activeHref`.
  const links = ['Plans', 'About', 'Contact'].map((label) => ({
    label,
    href: `#${label}`,
    onClick: () => setPage(label),
  }));

  return (
    <>
      <SiteHeader
        brand={<LogoLink name="S.O Tracker" href="#home" />}
        links={links}
        activeHref={`#${page}`}
        actions={
          <Button asChild>
            <a href="#sign-up">Sign Up</a>
          </Button>
        }
      />
      <main>
        <SitePage title={page} description="A public page, under the header.">
          <TextCard text="The page's parts go here." />
        </SitePage>
      </main>
    </>
  );
}
