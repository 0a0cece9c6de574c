import { SiteSection, TextList } from '@app/ui';
import type { ReactElement } from 'react';

export default function SiteSectionExample(): ReactElement {
  return (
    <SiteSection beside id="how" title="How it works" lead="Three steps, each trading day.">
      <TextList
        numbered
        items={['Set a balance and a target.', 'Mark each trade.', 'Review the day.']}
      />
    </SiteSection>
  );
}
