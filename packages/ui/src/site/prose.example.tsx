import { Prose, TextCard } from '@app/ui';
import type { ReactElement } from 'react';

export default function ProseExample(): ReactElement {
  return (
    <Prose
      shownAtFirst={2}
      paragraphs={[
        'We began as a small group that shared its trades each morning.',
        'A spreadsheet kept our stakes, until it no longer fitted on a phone.',
        'The tracker took its place, and keeps the losing days as carefully as the others.',
      ]}
      aside={<TextCard title="Questions?" text="We answer within a working day." />}
    />
  );
}
