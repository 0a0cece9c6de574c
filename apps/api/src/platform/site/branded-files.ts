import escapeHtml from 'escape-html';
import { LOGO_SIDES, type Brand, type LogoSize } from './brand.ts';
import { DEFAULT_SITE } from './site.ts';

/** Turns a built file into the operator's own. */
type Rebrand = (built: string, brand: Brand, publicUrl: string) => string;

const BUILT_ACCENT = '#3f3fbd';

/** Link previews run no script, so the name, the picture and the colour are in the page as served. */
const page: Rebrand = (built, { name, accent, logoPath }, publicUrl) => {
  const picture = escapeHtml(publicUrl + (logoPath?.('large') ?? '/icons/icon-512.png'));
  const icon = (size: LogoSize) => (link: string) =>
    logoPath ? `href="${escapeHtml(logoPath(size))}"` : link;
  // Functions, because a replacement string would read `$&` in a name as a pattern.
  return built
    .replace(/href="\/favicon\.svg"[^>/]*image\/svg\+xml"/, icon('small'))
    .replace(/href="\/icons\/apple-touch[^"]*"/, icon('maskable'))
    .replaceAll(`${DEFAULT_SITE.name} Tracker`, () => `${escapeHtml(name)} Tracker`)
    .replace('<style id="accent">', (tag) => tag + (accent?.css ?? ''))
    .replace('</head>', (tag) => `<meta property="og:image" content="${picture}" />${tag}`);
};

const manifest: Rebrand = (built, { name, accent, logoPath }) => {
  const sizes = Object.entries(LOGO_SIDES) as [LogoSize, number][];
  const logo =
    logoPath &&
    sizes.map(([size, side]) => ({
      src: logoPath(size),
      sizes: `${side}x${side}`,
      type: 'image/png',
      purpose: size === 'maskable' ? size : 'any',
    }));
  const mark = accent && [
    { src: `/favicon.svg?v=${accent.solid.slice(1)}`, sizes: 'any', type: 'image/svg+xml' },
  ];
  const icons = logo ?? mark;
  return JSON.stringify({
    ...JSON.parse(built),
    ...(name !== DEFAULT_SITE.name && { name: `${name} Tracker`, short_name: name }),
    ...(accent && { theme_color: accent.solid }),
    ...(icons && { icons }),
  });
};

const mark: Rebrand = (built, { accent }) =>
  built.replace(BUILT_ACCENT, accent?.solid ?? BUILT_ACCENT);

/** The web app's files that carry the brand, by name. */
export const BRANDED_FILES = {
  'index.html': { type: 'text/html; charset=utf-8', rebrand: page },
  'manifest.webmanifest': { type: 'application/manifest+json', rebrand: manifest },
  'favicon.svg': { type: 'image/svg+xml', rebrand: mark },
};
