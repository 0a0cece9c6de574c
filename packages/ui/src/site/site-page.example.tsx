import { Prose, SitePage } from '@app/ui';
import type { ReactElement } from 'react';

export default function SitePageExample(): ReactElement {
  return (
    <SitePage title="About us" description="Who runs the programme, and how.">
      <Prose paragraphs={['We publish each signal before its trade, and each result after it.']} />
    </SitePage>
  );
}
