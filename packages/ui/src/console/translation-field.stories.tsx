import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT } from '../../../../.storybook/story-presets.ts';
import { expect, screen } from '../../../../.storybook/test-api.ts';
import { TextField } from '../forms/text-field.tsx';
import { TranslationBadge, TranslationField } from './translation-field.tsx';

const meta = {
  title: 'Console/TranslationField',
  component: TranslationField,
  subcomponents: { TranslationBadge },
  args: { label: 'Headline', status: 'missing', original: 'Trade to a plan' },
  argTypes: { children: { control: false } },
  render: (args) => (
    <div className="max-w-md">
      <TranslationField {...args}>
        <TextField
          key={args.status}
          hideLabel
          label={args.label}
          lang="pt-BR"
          defaultValue={['own', 'outdated'].includes(args.status) ? 'Opere com um plano' : ''}
        />
      </TranslationField>
    </div>
  ),
} satisfies Meta<typeof TranslationField>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Missing: Story = {
  play: async () => {
    await expect(screen.getByRole('figure')).toHaveTextContent('OriginalTrade to a plan');
    await expect(screen.getByText('Missing')).toBeVisible();
  },
};

export const Translated: Story = { args: { status: 'own' } };

export const OutOfDate: Story = {
  args: { status: 'outdated', original: 'Trade to a plan, every day', earlier: 'Trade to a plan' },
  play: async () => {
    await expect(screen.getAllByRole('figure').map((figure) => figure.textContent)).toEqual([
      'Original when it was translatedTrade to a plan',
      'Original nowTrade to a plan, every day',
    ]);
  },
};

export const LongText: Story = {
  args: { status: 'built_in', original: `${LONG_TEXT}\n`.repeat(12) },
  play: async () => {
    const quote = screen.getByRole('blockquote');
    await expect(quote.scrollHeight).toBeGreaterThan(quote.clientHeight);
    await expect(quote.scrollWidth).toBe(quote.clientWidth);
    await expect(quote).toHaveAttribute('tabindex', '0');
  },
};
