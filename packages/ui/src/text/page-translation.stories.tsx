import type { Meta, StoryObj } from '@storybook/react-vite';
import { Check } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { translatePage } from '../../../../.storybook/reader-settings.ts';
import { noSnapshot } from '../../../../.storybook/story-presets.ts';
import { expect, fireEvent, screen, userEvent, waitFor } from '../../../../.storybook/test-api.ts';
import * as ui from '../index.ts';

const OPTIONS = [1, 2].map((step) => ({ value: `${step}`, label: `Option ${step}` }));

/** Every kind of change at once: a text alone, beside an icon, in pieces, and coming and going. */
function Everything({ step }: { step: number }): ReactElement {
  const odd = step % 2 === 1;
  const text = `Step ${step}`;
  const mixed = (
    <>
      {odd && <Check />} Step {step} {odd ? 'is odd' : <b>even</b>}
    </>
  );
  return (
    <div className="flex flex-col items-start gap-2">
      <ui.PageHeader title={mixed} description={mixed} />
      <ui.Button>{mixed}</ui.Button>
      <ui.Button loading={odd}>{text}</ui.Button>
      <ui.Button asChild loading={odd}>
        <a href="#top">{text}</a>
      </ui.Button>
      <ui.TextLink href="#top">{mixed}</ui.TextLink>
      <ui.Chip>{mixed}</ui.Chip>
      <ui.Badge>{mixed}</ui.Badge>
      <ui.Stat label={mixed} value={mixed} hint={mixed} />
      <ui.Alert title={mixed}>{mixed}</ui.Alert>
      <ui.Card title={mixed} description={mixed}>
        {mixed}
      </ui.Card>
      <ui.EmptyState title={text} description={mixed} />
      <ui.ProgressBar label={text} value={step} valueText={text} />
      <ui.Select label={text} options={OPTIONS} value={`${step}`} placeholder={text} />
      <ui.TextField
        label={text}
        hint={mixed}
        error={step > 1 ? text : undefined}
        endAdornment={mixed}
      />
      <ui.Checkbox label={text} />
      <ui.OtpInput label={text} value={'123'.slice(step)} />
      <ui.DatePicker label={text} value={odd ? '2026-05-18' : ''} />
      <ui.Avatar name={text} />
      <ui.Accordion defaultValue="only">
        <ui.AccordionItem value="only" title={mixed} meta={mixed}>
          {mixed}
        </ui.AccordionItem>
      </ui.Accordion>
      <ui.DataTable
        label="Steps"
        columns={[{ header: 'Step', cell: () => mixed }]}
        rows={[step]}
        rowKey={() => 'only'}
        query={{ page: 1, pageSize: odd ? 5 : 15, search: '' }}
        onQueryChange={() => undefined}
        totalPages={step + 1}
      />
      <ui.PlanCard
        name={text}
        price={text}
        period={text}
        description={text}
        features={[text]}
        busy={odd}
        onChoose={() => undefined}
      />
      <ui.LoadingOverlay label={text}>{text}</ui.LoadingOverlay>
    </div>
  );
}

const meta = {
  title: 'Screens/Page translation',
  parameters: noSnapshot,
  tags: ['!autodocs'],
} satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

const next = (name: string) => fireEvent.click(screen.getByRole('button', { name, hidden: true }));

/** After each change, a translated page says what a page drawn afresh says. */
export const Components: Story = {
  render: function Steps() {
    const [step, setStep] = useState(0);
    const [drawing, setDrawing] = useState(0);
    return (
      <>
        <ui.Button onClick={() => setStep(step + 1)}>Change</ui.Button>
        <ui.Button onClick={() => setDrawing(drawing + 1)}>Draw afresh</ui.Button>
        <div data-testid="page">
          <Everything key={drawing} step={step} />
        </div>
      </>
    );
  },
  play: async () => {
    const page = screen.getByTestId('page');
    for (const step of [1, 2, 3]) {
      translatePage(page);
      await next('Change');
      await waitFor(() => expect(page).toHaveTextContent(`Step ${step}`));
      const translated = page.textContent;
      await next('Draw afresh');
      await waitFor(() => expect(page.querySelector('font')).toBeNull());
      await expect(translated).toBe(page.textContent);
    }
  },
};

export const Overlays: Story = {
  beforeEach: () => () => ui.toast.dismiss(),
  render: function Counting() {
    const [count, setCount] = useState(0);
    function add(): void {
      setCount(count + 1);
      ui.toast.success(<>Saved {count + 1}</>, { id: 'count', duration: Infinity });
    }
    return (
      <>
        <ui.Dialog defaultOpen title={<>Trade {count}</>} description={<>Step {count}</>}>
          {count < 2 && 'Not yet. '}
          <ui.Button onClick={add}>Add</ui.Button>
        </ui.Dialog>
        <ui.Toaster />
      </>
    );
  },
  play: async () => {
    for (const count of [1, 2]) {
      await userEvent.click(await screen.findByRole('button', { name: 'Add' }));
      await screen.findByText(`Saved ${count}`);
      await expect(
        screen.getByRole('dialog', { name: `Trade ${count}` }),
      ).toHaveAccessibleDescription(`Step ${count}`);
      translatePage(screen.getByRole('dialog'));
      translatePage(screen.getByRole('listitem'));
    }
    await expect(screen.getByRole('dialog')).not.toHaveTextContent('Not yet.');
  },
};
