import { Card, CopyField } from '@app/ui';
import type { ReactElement } from 'react';

export function CssCard({ css }: { css: string }): ReactElement {
  return (
    <Card title="Take it away" description="Paste all of it into your app's own stylesheet.">
      <CopyField
        label="CSS"
        value={css}
        className="[&_button]:self-start [&_p]:font-mono [&_p]:text-xs [&_p]:whitespace-pre-wrap"
      />
    </Card>
  );
}
