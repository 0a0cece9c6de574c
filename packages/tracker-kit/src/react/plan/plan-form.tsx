import { Button, Card, Select, TextField, Tooltip } from '@app/ui';
import { Calculator } from 'lucide-react';
import { useState, type ReactElement, type ReactNode, type SubmitEvent } from 'react';
import type { NumericSetting } from '../../check-settings.ts';
import type { Day } from '../../day.ts';
import { draftOf, editDraft, readDraft, type Draft } from '../../draft.ts';
import { MODE_NAMES } from '../../modes.ts';
import { replayDay } from '../../replay.ts';
import {
  SETTING_LABELS,
  SETTING_NAMES,
  TARGET_TYPES,
  type DaySettings,
  type SettingName,
} from '../../settings.ts';
import { ignoreSecondClick } from '../second-click.ts';
import { AmountField } from './amount-field.tsx';
import { PlanOutputs } from './plan-outputs.tsx';

export interface PlanFormProps {
  /** The eight inputs as typed. */
  draft: Draft;
  onDraftChange: (draft: Draft) => void;
  /** The saved day. With one, the form shows its settings and figures and cannot be changed. */
  day?: Day | null;
  /** Gets the checked settings when Calculate is pressed. */
  onCalculate: (settings: DaySettings) => void;
  /** Called instead when a required input is empty. */
  onIncomplete?: (missing: SettingName[]) => void;
  /** Shows that Calculate is under way, and ignores it meanwhile. */
  busy?: boolean;
  /** A message above the inputs, such as where prefilled values came from. */
  notice?: ReactNode;
  /** The last thing read before the buttons, such as a `RiskSummary`. */
  summary?: ReactNode;
  /** Buttons before Calculate. */
  actions?: ReactNode;
  className?: string;
}

const optionsOf = (values: readonly string[]): { value: string; label: string }[] =>
  values.map((value) => ({ value, label: value }));

/** A day's eight inputs, with outputs that follow each keystroke. */
export function PlanForm({
  draft,
  onDraftChange,
  day,
  onCalculate,
  onIncomplete,
  busy,
  notice,
  summary,
  actions,
  className,
}: PlanFormProps): ReactElement {
  const [submitted, setSubmitted] = useState(false);
  // "0." is wrong, but only on its way to "0.5": a field is judged once it has been left.
  const [typingIn, setTypingIn] = useState<SettingName | null>(null);
  const locked = Boolean(day);
  const values = day ? draftOf(day) : draft;
  const reading = readDraft(values);

  function errorOf(name: SettingName): string | undefined {
    const text = values[name];
    const unfinished = typingIn === name && /^[0.,]*$|[.,]$/.test(text);
    return locked || unfinished || (text === '' && !submitted) ? undefined : reading.errors[name];
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (locked || busy) return;
    setTypingIn(null);
    setSubmitted(!reading.settings);
    if (reading.settings) {
      onDraftChange(draftOf(reading.settings));
      return onCalculate(reading.settings);
    }
    if (reading.missing.length > 0) onIncomplete?.(reading.missing);
    const first = SETTING_NAMES.find((name) => reading.errors[name]);
    event.currentTarget
      .querySelector<HTMLElement>(`[data-setting=${first}] :is(input, button)`)
      ?.focus();
  }

  const choice = (name: 'mode' | 'target_type', choices: readonly string[]): ReactElement => (
    <div data-setting={name}>
      {locked ? (
        <TextField label={SETTING_LABELS[name]} value={values[name]} readOnly />
      ) : (
        <Select
          label={SETTING_LABELS[name]}
          placeholder="Select"
          options={optionsOf(choices)}
          value={values[name]}
          error={errorOf(name)}
          onValueChange={(value) => onDraftChange(editDraft(draft, name, value))}
        />
      )}
    </div>
  );
  const amount = (name: NumericSetting, unit: string, placeholder?: string): ReactElement => (
    <div data-setting={name}>
      <AmountField
        label={SETTING_LABELS[name]}
        placeholder={placeholder}
        {...(unit === '%' ? { endAdornment: unit } : { startAdornment: unit })}
        value={values[name]}
        error={errorOf(name)}
        readOnly={locked}
        onValueChange={(value) => onDraftChange(editDraft(draft, name, value))}
        onInput={() => setTypingIn(name)}
        onBlur={() => setTypingIn(null)}
      />
    </div>
  );

  return (
    <Card
      title="Plan"
      description={
        locked ? 'Reset the day to change it.' : 'Nothing is saved until you press Calculate.'
      }
      className={className}
    >
      <form noValidate className="tk:@container tk:flex tk:flex-col tk:gap-4" onSubmit={submit}>
        {notice}
        <div className="tk:grid tk:grid-cols-2 tk:gap-x-3 tk:gap-y-4 tk:@xl:grid-cols-4">
          {choice('mode', MODE_NAMES)}
          {amount('mode_perc', '%')}
          {amount('init_balance', '$')}
          {choice('target_type', TARGET_TYPES)}
          {amount('target', values.target_type)}
          {amount('broker_percent', '%')}
          {amount('m_multiplier', '×')}
          {amount('stop_loss', '$', locked ? 'None' : 'Optional')}
        </div>
        <PlanOutputs
          day={day ?? (reading.settings && replayDay(reading.settings, []))}
          reading={reading}
        />
        {summary}
        <div className="tk:flex tk:flex-wrap tk:justify-end tk:gap-2 tk:@max-lg:*:flex-1">
          {actions}
          <Tooltip content={locked && 'Session already exists!'}>
            <Button type="submit" disabled={locked} loading={busy} onClick={ignoreSecondClick}>
              <Calculator />
              Calculate
            </Button>
          </Tooltip>
        </div>
      </form>
    </Card>
  );
}
