import { PageHeader, ThemeSwitch, type ThemeSwitchProps } from '@app/ui';
import type { ReactElement } from 'react';
import { ChoicesCard } from './choices-card.tsx';
import { ContrastCard } from './contrast-card.tsx';
import { CssCard } from './css-card.tsx';
import { Gallery } from './gallery.tsx';
import { Specimen } from './specimen.tsx';
import { themeCss } from './theme-css.ts';
import { useBuiltTheme } from './use-built-theme.ts';

// Made once, so that dragging the colour picker does not draw the charts again.
const gallery = <Gallery />;

export function ThemeBuilder(page: ThemeSwitchProps): ReactElement {
  const built = useBuiltTheme();
  return (
    <main className="mx-auto flex max-w-340 flex-col gap-5 p-4 md:p-8">
      <PageHeader
        title="Theme builder"
        description="Pick an accent and a radius. The shades are those that an operator gets from the console."
      />
      <div className="grid grid-cols-1 gap-5 md:grid-cols-2 lg:grid-cols-3">
        <div className="grid grid-cols-1 md:max-lg:col-span-2">
          <ChoicesCard built={built} />
        </div>
        <Specimen theme="light" />
        <Specimen theme="dark" />
      </div>
      <div className="grid grid-cols-1 gap-5 lg:grid-cols-2">
        <ContrastCard pairs={built.pairs} />
        <CssCard css={themeCss(built.choice)} />
      </div>
      <div className="mt-5 flex items-center justify-between gap-3">
        <h2 className="m-0 text-xl font-semibold">In the product</h2>
        <ThemeSwitch {...page} />
      </div>
      {gallery}
    </main>
  );
}
