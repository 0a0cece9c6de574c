import { useMemo, type ReactElement } from 'react';
import { encode } from 'uqr';

export interface QrCodeProps {
  /** What a camera reads. At most 2,331 bytes fit. */
  value: string;
  /** Its name for a screen reader. Show the value as text too, for those who cannot scan. */
  label: string;
  className?: string;
}

/** The blank margin that scanners need, in squares. */
const QUIET_ZONE = 4;

function draw(value: string): { size: number; path: string } {
  const { size, data } = encode(value, { ecc: 'M', border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { size, path: squares.join('') };
}

/** A QR code, 192 px wide. It is dark on light in both themes: some scanners read nothing else. */
export function QrCode({ value, label, className = '' }: QrCodeProps): ReactElement {
  const { size, path } = useMemo(() => draw(value), [value]);
  return (
    <svg
      data-slot="qr-code"
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={`light ui:size-48 ui:max-w-full ui:shrink-0 ui:rounded-lg ui:border ui:border-border ui:bg-raised ui:text-text ui:forced-color-adjust-none ${className}`}
    >
      <path d={path} fill="currentColor" />
    </svg>
  );
}
