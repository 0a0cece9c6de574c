import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '../../../../../.storybook/test-api.ts';
import { markdownBlocks, markdownSections } from './markdown-parts.ts';
import { Markdown } from './markdown.tsx';

const text = `## Refunds
A purchase is **final**, unless the _law_ says otherwise.
See [the rules](/rules) or https://example.com & ask.

1. Try the free week
2. Then decide

> Stake only what you can lose.

| Plan | Days |
| --- | --- |
| Monthly | 30 |

## What stays text
<img src=x onerror=alert(1)> and [a script](javascript:alert(1)), [elsewhere](//example.com)

![A chart](https://example.com/chart.png)`;

const meta = { title: 'Site/Markdown', component: Markdown, args: { text } } satisfies Meta<
  typeof Markdown
>;

export default meta;

export const EveryMark: StoryObj<typeof meta> = {
  play: async ({ canvasElement }) => {
    await expect(screen.getAllByRole('link').map((link) => link.getAttribute('href'))).toEqual([
      '/rules',
      'https://example.com',
      'https://example.com/chart.png',
    ]);
    await expect(canvasElement.querySelector('img')).toBeNull();
    await expect(canvasElement).toHaveTextContent('<img src=x onerror=alert(1)> and a script');
    await expect(canvasElement).toHaveTextContent('& ask.');
    await expect(markdownSections(`Lead\n\n${text}`).map(({ title }) => title)).toEqual([
      '',
      'Refunds',
      'What stays text',
    ]);
    await expect(markdownBlocks('One\n\n- a\n\n- b')).toHaveLength(2);
    const apart = '## **Refunds**\nSee [the rules][1].\n\n## Risk\n[1]: /rules';
    await expect(markdownSections(apart)[0]).toEqual({
      title: 'Refunds',
      text: expect.stringContaining('[1]: /rules'),
    });
    await expect(markdownBlocks(apart)).toHaveLength(3);
  },
};
