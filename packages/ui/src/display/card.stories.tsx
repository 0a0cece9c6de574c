import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT, noSnapshot } from '../../../../.storybook/story-presets.ts';
import { expect, screen, within } from '../../../../.storybook/test-api.ts';
import { Button } from '../actions/button.tsx';
import { CardContent, CardDescription, CardFooter, CardHeader, CardTitle } from './card-parts.tsx';
import { Card } from './card.tsx';

const meta = {
  title: 'Display/Card',
  component: Card,
  args: {
    title: 'Personal Information',
    className: 'max-w-lg text-sm',
    children: 'The body of the card.',
  },
} satisfies Meta<typeof Card>;

export default meta;
type Story = StoryObj<typeof meta>;

export const WithActions: Story = {
  args: {
    description: 'How we address you.',
    actions: (
      <Button size="sm" variant="secondary">
        Edit
      </Button>
    ),
  },
};

export const BodyOnly: Story = { args: { title: undefined } };

export const LongText: Story = {
  args: { ...WithActions.args, title: LONG_TEXT, description: LONG_TEXT },
};

/** The title names the card, as the `title` prop does. */
export const FromParts: Story = {
  render: ({ className }) => (
    <Card className={className} headingLevel={3}>
      <CardHeader actions={WithActions.args?.actions}>
        <CardTitle>Note</CardTitle>
        <CardDescription>Only you see it.</CardDescription>
      </CardHeader>
      <CardContent>Stopped after the second session.</CardContent>
      <CardFooter className="justify-end">
        <Button size="sm">Save note</Button>
      </CardFooter>
    </Card>
  ),
  play: async () => {
    const card = screen.getByRole('region', { name: 'Note' });
    await expect(screen.getByRole('heading', { level: 3 })).toHaveTextContent('Note');
    await expect(screen.getByRole('button', { name: 'Save note' }).parentElement?.offsetWidth).toBe(
      card.clientWidth,
    );
  },
};

/** `CardContent` with a `className` draws what `bodyClassName` does, in every kind of card. */
export const ContentMatchesBodyClassName: Story = {
  parameters: noSnapshot,
  render: () => (
    <>
      {[{}, { description: 'Header' }, { flush: true }, { description: 'Header', flush: true }].map(
        (props, index) => (
          <div key={index} data-testid="pair">
            <Card {...props} bodyClassName="flex justify-end">
              <p>Body</p>
            </Card>
            <Card {...props}>
              <CardContent className="flex justify-end">
                <p>Body</p>
              </CardContent>
            </Card>
          </div>
        ),
      )}
    </>
  ),
  play: async () => {
    for (const pair of screen.getAllByTestId('pair')) {
      const [before, after] = [...pair.children].map((card) => {
        const frame = card.getBoundingClientRect();
        const body = within(card as HTMLElement)
          .getByText('Body')
          .getBoundingClientRect();
        return [frame.height, body.top - frame.top, body.left - frame.left];
      });
      await expect(after).toEqual(before);
    }
  },
};
