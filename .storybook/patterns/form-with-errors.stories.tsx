import { formatMoney, parseAmount } from '@app/tracker-kit';
import { AmountField } from '@app/tracker-kit/react';
import {
  Alert,
  Card,
  Checkbox,
  FormFrame,
  PageFrame,
  PlanCard,
  TextArea,
  TextField,
} from '@app/ui';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ChangeEvent, type ReactElement, type SubmitEvent } from 'react';
import { logAction } from '../log-action.ts';
import { noSnapshot, screenFrame, wholePage } from '../story-presets.ts';
import { expect, screen, userEvent } from '../test-api.ts';
import { errorsOf, type PlanDraft } from './plan-draft.ts';
import { ConsoleShell } from './shells.tsx';

const GOOD: PlanDraft = {
  name: '2 months',
  price: '89.00',
  days: '60',
  description: 'Two months at a discount.',
  features: 'The tracker\nLive signals\nHistory and review',
};

function Preview({ draft, isPopular }: { draft: PlanDraft; isPopular: boolean }): ReactElement {
  const price = parseAmount(draft.price);
  return (
    <PlanCard
      popular={isPopular}
      headingLevel={2}
      name={draft.name.trim() || 'New plan'}
      price={price.ok ? formatMoney(price.value, 'USD') : '–'}
      description={draft.description}
      features={[...new Set(draft.features.split('\n').filter(Boolean))]}
      onChoose={() => logAction('onChoose')}
    />
  );
}

/** Starts as it stands just after a refused save. */
function PlanEditor({ start, failure }: { start: PlanDraft; failure?: string }): ReactElement {
  const [draft, setDraft] = useState(start);
  const [errors, setErrors] = useState(() => errorsOf(start));
  const [isPopular, setIsPopular] = useState(true);
  const [hasFailed, setHasFailed] = useState(failure !== undefined);
  const [isSaved, setIsSaved] = useState(false);

  function edit(name: keyof PlanDraft, value: string): void {
    const next = { ...draft, [name]: value };
    setDraft(next);
    setIsSaved(false);
    if (errors[name]) setErrors({ ...errors, [name]: errorsOf(next)[name] });
  }

  function save(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const found = errorsOf(draft);
    const [first] = Object.keys(found);
    setErrors(found);
    setHasFailed(false);
    setIsSaved(!first);
    if (first) event.currentTarget.querySelector<HTMLElement>(`[name=${first}]`)?.focus();
  }

  const field = (name: keyof PlanDraft) => ({ name, value: draft[name], error: errors[name] });
  const textField = (name: keyof PlanDraft) => ({
    ...field(name),
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      edit(name, target.value),
  });
  return (
    <ConsoleShell page="Plans">
      <PageFrame title="Add a plan" description="Pricing shows it as soon as it is saved.">
        <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_20rem]">
          <Card aria-label="Terms">
            <FormFrame submitLabel="Add Plan" error={hasFailed && failure} onSubmit={save}>
              <TextField label="Name" {...textField('name')} />
              <div className="grid grid-cols-1 items-start gap-4 sm:grid-cols-2">
                <AmountField
                  label="Price"
                  {...field('price')}
                  onValueChange={(value) => edit('price', value)}
                />
                <TextField label="Days" numeric inputMode="numeric" {...textField('days')} />
              </div>
              <TextField label="Description" {...textField('description')} />
              <TextArea
                label="Features"
                hint="One on each line."
                rows={3}
                {...textField('features')}
              />
              <Checkbox
                label="Popular"
                hint="Shows the HOT SALE badge."
                checked={isPopular}
                onChange={(event) => setIsPopular(event.target.checked)}
              />
              {isSaved && <Alert type="success">{`${draft.name} is on sale.`}</Alert>}
            </FormFrame>
          </Card>
          <Preview draft={draft} isPopular={isPopular} />
        </div>
      </PageFrame>
    </ConsoleShell>
  );
}

/**
 * A save was refused, and the form shows the way on. Mend the fields to try it.
 *
 * - **An error stands under its field,** and says what to type. Colour is never its only sign.
 * - **Check on submit,** and move the focus to the first field at fault. Its error goes once it is mended.
 * - **Keep what was typed, and keep the button enabled.** A disabled one explains nothing.
 * - **When no field is to blame,** give `FormFrame` the `error`, which stands above the button.
 */
export default {
  title: 'Patterns/Form with errors',
  parameters: { ...wholePage, docs: { story: screenFrame } },
} satisfies Meta;

export const FieldsAtFault: StoryObj = {
  render: () => <PlanEditor start={{ ...GOOD, name: '', days: '8 weeks' }} />,
};

export const ServerAtFault: StoryObj = {
  render: () => (
    <PlanEditor start={GOOD} failure="The server did not confirm this. Please try again." />
  ),
};

export const Mended: StoryObj = {
  ...FieldsAtFault,
  tags: ['!dev', '!autodocs'],
  parameters: noSnapshot,
  play: async () => {
    const name = screen.getByRole('textbox', { name: 'Name' });
    const days = screen.getByRole('textbox', { name: 'Days' });
    await userEvent.type(name, 'Summer{Enter}');
    await expect(name).toBeValid();
    await expect(days).toHaveFocus();
    await userEvent.clear(days);
    await userEvent.type(days, '56{Enter}');
    await expect(screen.getByText('Summer is on sale.')).toBeVisible();
  },
};
