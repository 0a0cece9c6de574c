import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT } from '../../../../.storybook/story-presets.ts';
import { expect, screen, userEvent } from '../../../../.storybook/test-api.ts';
import { Accordion, AccordionItem, type AccordionProps } from './accordion.tsx';

const meta = {
  title: 'Display/Accordion',
  component: Accordion,
  argTypes: { value: { control: false }, defaultValue: { control: false } },
  subcomponents: { AccordionItem },
  args: { className: 'max-w-xl', children: null },
  render: (args) => (
    <Accordion {...args}>
      <AccordionItem value="setup" title="Broker setup" meta="2 lectures, 14 min">
        Opening an account and finding the payout.
      </AccordionItem>
      <AccordionItem value="tracker" title="The tracker" meta="3 lectures, 22 min">
        Planning a day and recording each trade.
      </AccordionItem>
      <AccordionItem value="soon" title="Not yet published" disabled>
        Nothing here yet.
      </AccordionItem>
    </Accordion>
  ),
} satisfies Meta<AccordionProps>;

export default meta;
type Story = StoryObj<AccordionProps>;

const openCount = () => screen.queryAllByRole('button', { expanded: true }).length;

/** One section is open at a time, and pressing the open one closes it. */
export const Single: Story = {
  play: async () => {
    await userEvent.click(screen.getByRole('button', { name: /Broker setup/ }));
    await userEvent.keyboard('{ArrowDown}{Enter}');
    await expect(screen.getByRole('region')).toHaveTextContent('Planning a day');
    await expect(openCount()).toBe(1);
    await userEvent.click(screen.getByRole('button', { name: /The tracker/ }));
    await expect(openCount()).toBe(0);
  },
};

export const Multiple: Story = {
  args: { type: 'multiple', defaultValue: ['setup'] },
  play: async () => {
    await userEvent.click(screen.getByRole('button', { name: /The tracker/ }));
    await expect(openCount()).toBe(2);
  },
};

export const LongText: Story = {
  render: () => (
    <Accordion defaultValue="long" className="max-w-xl">
      <AccordionItem value="long" title={LONG_TEXT} meta="12 lectures, 3 h 40 min">
        {LONG_TEXT}
      </AccordionItem>
    </Accordion>
  ),
};
