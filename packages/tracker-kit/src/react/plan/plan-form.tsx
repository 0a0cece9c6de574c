import { Button, Card, Tooltip } from '@app/ui';
import { BookmarkPlus, Calculator, Pencil } from 'lucide-react';
import {
  memo,
  useEffect,
  useRef,
  type ReactElement,
  type ReactNode,
  type SubmitEvent,
} from 'react';
import type { AnyDay } from '../../day.ts';
import { draftOf, type Draft } from '../../draft.ts';
import { isModeName, MODES } from '../../modes.ts';
import type { DaySettings, SettingName } from '../../settings.ts';
import { ignoreSecondClick } from '../second-click.ts';
import { t } from './messages.ts';
import { useCurrencySign } from './currency-sign.ts';
import { fieldsOf, methodOf } from './method-choice.ts';
import { MethodPicker } from './method-picker.tsx';
import { PlanField } from './plan-field.tsx';
import { PlanLine } from './plan-line.tsx';
import { PlanOutputs } from './plan-outputs.tsx';
import { usePlanInputs } from './use-plan-inputs.ts';

export interface PlanFormProps {
  /** The inputs as typed. */
  draft: Draft;
  onDraftChange: (draft: Draft) => void;
  /**
   * The saved day. With `onEditingChange` the form folds to one line with Edit plan. Without it, the
   * form shows the day's settings and figures and cannot be changed.
   */
  day?: AnyDay | null;
  /** Whether a saved day's form is open. It shows `draft`, so fill that from the day first. */
  editing?: boolean;
  /** Called by Edit plan and by Cancel. */
  onEditingChange?: (editing: boolean) => void;
  /** Gets the checked settings when Calculate or Save changes is pressed. */
  onCalculate: (settings: DaySettings) => void;
  /** Called instead when a required input is empty. */
  onIncomplete?: (missing: SettingName[]) => void;
  /** Adds Save plan, which gets the checked settings to keep under a name. */
  onSavePlan?: (settings: DaySettings) => void;
  /** Shows that Calculate is under way, and ignores it meanwhile. */
  busy?: boolean;
  /** Above the inputs: where prefilled values came from, or `SavedPlans`. */
  notice?: ReactNode;
  /** The last thing read before the buttons, such as the plan's odds. */
  summary?: ReactNode;
  /** Buttons before Calculate, or before Edit plan. */
  actions?: ReactNode;
  /** Ends the card, folded or not, such as a `LimitsLine`. */
  footer?: ReactNode;
  className?: string;
}

/** Memoised, so a keystroke does not draw it. */
const Submit = /* @__PURE__ */ memo(function Submit({
  locked,
  busy,
  isEdit,
}: Pick<PlanFormProps, 'busy'> & { locked: boolean; isEdit: boolean }): ReactElement {
  return (
    <Tooltip content={locked && t('exists')}>
      <Button type="submit" disabled={locked} loading={busy} onClick={ignoreSecondClick}>
        <Calculator />
        {t(isEdit ? 'saveChanges' : 'calculate')}
      </Button>
    </Tooltip>
  );
});

function OpenForm(props: PlanFormProps & { locked: boolean }): ReactElement {
  const { day, locked, busy, onDraftChange, onEditingChange, onSavePlan } = props;
  const draft = locked && day ? draftOf(day) : props.draft;
  const inputs = usePlanInputs(draft, onDraftChange);
  const { reading } = inputs;
  const form = useRef<HTMLFormElement>(null);
  const method = methodOf(draft);
  const fields = fieldsOf(inputs.choice);
  // Beside a code such as IDR, half a phone would hide the last digits of a balance.
  const balanceSpan = useCurrencySign().length > 2 ? 'tk:@3xs:col-span-2' : undefined;
  const modeSteps = isModeName(draft.mode) ? MODES[draft.mode].martingale_pattern : undefined;
  const isEdit = Boolean(day) && !locked;

  function check(onChecked: (settings: DaySettings) => void): void {
    inputs.judgeAll();
    if (reading.settings) {
      onDraftChange(draftOf(reading.settings));
      return onChecked(reading.settings);
    }
    if (reading.missing.length > 0) props.onIncomplete?.(reading.missing);
    const first = fields.find((name) => reading.errors[name]);
    form.current?.querySelector<HTMLElement>(`[data-setting=${first}] :is(input, button)`)?.focus();
  }

  function submit(event: SubmitEvent): void {
    // React also brings here the submit of a dialog that one of the slots has opened.
    if (event.target !== event.currentTarget) return;
    event.preventDefault();
    if (!locked && !busy) check(props.onCalculate);
  }

  return (
    <form
      ref={form}
      noValidate
      className="tk:@container tk:flex tk:flex-col tk:gap-4"
      onSubmit={submit}
    >
      {props.notice}
      <MethodPicker value={inputs.choice} onValueChange={inputs.choose} disabled={locked} />
      <div className="tk:grid tk:gap-x-3 tk:gap-y-4 tk:@3xs:grid-cols-2 tk:@xl:grid-cols-4">
        {fields.map((name) => (
          <div
            key={name}
            data-setting={name}
            className={name === 'init_balance' ? balanceSpan : undefined}
          >
            <PlanField
              name={name}
              value={draft[name] ?? ''}
              error={locked ? undefined : inputs.errorOf(name)}
              method={method}
              isPercent={name === 'target' && draft.target_type === '%'}
              modeSteps={name === 'max_steps' ? modeSteps : undefined}
              locked={locked}
              onEdit={inputs.edit}
              onTyping={inputs.setTypingIn}
            />
          </div>
        ))}
      </div>
      <PlanOutputs reading={reading} method={method} day={day} />
      {props.summary}
      <div className="tk:flex tk:flex-wrap tk:justify-end tk:gap-2 tk:@max-lg:*:grow tk:@max-lg:*:last:basis-full">
        {isEdit ? (
          <Button variant="secondary" onClick={() => onEditingChange?.(false)}>
            {t('cancel')}
          </Button>
        ) : (
          props.actions
        )}
        {onSavePlan && (
          <Button variant="secondary" onClick={() => check(onSavePlan)}>
            <BookmarkPlus />
            {t('savePlan')}
          </Button>
        )}
        <Submit locked={locked} busy={busy} isEdit={isEdit} />
      </div>
    </form>
  );
}

/** A day's staking method and inputs, with outputs that follow each keystroke. */
export function PlanForm(props: PlanFormProps): ReactElement {
  const { day, editing = false, onEditingChange, footer } = props;
  const locked = Boolean(day) && !onEditingChange;
  const folded = day && onEditingChange && !editing ? day : null;
  const about = locked ? t('about.locked') : t(day ? 'about.editing' : 'about.new');

  // Edit plan and Cancel each take their own button away, and the keyboard's place with it.
  const card = useRef<HTMLElement>(null);
  const wasEditing = useRef(editing);
  useEffect(() => {
    if (wasEditing.current !== editing && document.activeElement === document.body) {
      card.current?.querySelector<HTMLElement>('input:checked, [data-edit-plan]')?.focus();
    }
    wasEditing.current = editing;
  }, [editing]);

  return (
    <Card
      ref={card}
      title={t('title')}
      description={folded ? <PlanLine day={folded} /> : about}
      actions={
        folded && (
          <>
            {props.actions}
            <Button data-edit-plan variant="secondary" onClick={() => onEditingChange?.(true)}>
              <Pencil />
              {t('edit')}
            </Button>
          </>
        )
      }
      className={props.className}
    >
      {folded && !footer ? undefined : (
        <div className="tk:flex tk:flex-col tk:gap-4">
          {!folded && <OpenForm {...props} locked={locked} />}
          {footer && <div className="tk:border-t tk:pt-4">{footer}</div>}
        </div>
      )}
    </Card>
  );
}
