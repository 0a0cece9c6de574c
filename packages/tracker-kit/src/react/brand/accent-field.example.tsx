import { accentCss, readAccent } from '@app/tracker-kit/brand';
import { AccentField } from '@app/tracker-kit/react';
import { useState, type ReactElement } from 'react';

export default function AccentFieldExample(): ReactElement {
  const [typed, setTyped] = useState('#0f766e');
  const colour = readAccent(typed);

  return (
    <div style={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 16 }}>
      <AccentField
        value={typed}
        onValueChange={setTyped}
        error={typed && !colour ? 'Use a hex colour, such as #0f766e.' : undefined}
      />
      {colour && <pre style={{ margin: 0, fontSize: 12 }}>{accentCss(colour)}</pre>}
    </div>
  );
}
