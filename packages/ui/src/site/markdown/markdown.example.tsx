import { Markdown } from '@app/ui';
import type { ReactElement } from 'react';

const TEXT = `## Before you start

Stake only what you can **afford to lose**.

1. Set a loss limit.
2. Read the [terms](#terms).`;

export default function MarkdownExample(): ReactElement {
  return <Markdown text={TEXT} />;
}
