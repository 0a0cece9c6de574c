import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from '../../../../.storybook/test-api.ts';
import { BarList } from './bar-list.tsx';

const meta = {
  title: 'Charts/BarList',
  component: BarList,
  args: {
    label: 'Example revenue by plan',
    bars: [
      { id: 'a', label: 'Monthly', value: 4000, text: '$4,000.00' },
      {
        id: 'b',
        label: 'A plan whose name is too long for one line of a phone',
        value: 1000,
        text: '$1,000.00',
      },
      { id: 'c', label: 'Yearly', value: -400, text: '-$400.00' },
    ],
  },
} satisfies Meta<typeof BarList>;

export default meta;

export const DrawnToScale: StoryObj<typeof meta> = {
  play: async ({ canvasElement }) => {
    const bars = [...canvasElement.querySelectorAll<HTMLElement>('[data-slot=bar]')];
    await expect(bars.map(({ style }) => style.width)).toEqual(['100%', '25%', '10%']);
  },
};
