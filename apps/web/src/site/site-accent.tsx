import { useLayoutEffect } from 'react';
import { useSite } from '../api/resources/site.ts';

/** The served page has the accent already. One kept for offline use, or left open, may have an older one. */
export function SiteAccent(): null {
  const css = useSite().site?.accent_css;
  useLayoutEffect(() => {
    if (css === undefined) return;
    const style = document.getElementById('accent')!;
    if (style.textContent !== css) style.textContent = css;
  }, [css]);
  return null;
}
