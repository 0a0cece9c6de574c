import { Button, Menu, MenuItem } from '@app/ui';
import { Ellipsis, Pencil, Play, TextCursorInput, Trash2 } from 'lucide-react';
import { useId, type ReactElement } from 'react';
import type { SavedPlan } from '../../limits/saved-plan.ts';
import { useMoney } from '../currency.tsx';
import { brief, briefPercent } from '../figures.tsx';
import { ignoreSecondClick } from '../second-click.ts';
import { t } from './messages.ts';
import { methodName } from './method-name.ts';

export interface SavedPlansProps {
  plans: readonly SavedPlan[];
  /** The balance that a tap starts the day on. With null, a tap only fills in the form. */
  balance: string | null;
  onStart: (plan: SavedPlan) => void;
  onFill: (plan: SavedPlan) => void;
  onRename: (plan: SavedPlan) => void;
  onDelete: (plan: SavedPlan) => void;
}

/** The plans that a trader has named, each one tap from a running day. With none it draws nothing. */
export function SavedPlans(props: SavedPlansProps): ReactElement | null {
  const { plans, balance } = props;
  const id = useId();
  const money = useMoney();
  if (plans.length === 0) return null;

  const summaryOf = ({ settings }: SavedPlan): string =>
    t('saved.summary', {
      method: methodName(settings),
      percent: brief(settings.mode_perc),
      target: settings.target_type === '%' ? briefPercent(settings.target) : money(settings.target),
    });
  const Icon = balance === null ? TextCursorInput : Play;

  return (
    <section aria-labelledby={id} className="tk:@container tk:flex tk:flex-col tk:gap-1.5">
      <div className="tk:flex tk:flex-wrap tk:items-baseline tk:justify-between tk:gap-x-3">
        <h3 id={id} className="tk:text-sm tk:font-medium">
          {t('saved.title')}
        </h3>
        <p className="tk:text-xs tk:text-muted">
          {balance === null ? t('saved.fill') : t('saved.start', { balance: money(balance) })}
        </p>
      </div>
      <ul className="tk:grid tk:gap-2 tk:@xl:grid-cols-2">
        {plans.map((plan, index) => (
          <li
            key={plan.id}
            className="tk:flex tk:min-w-0 tk:items-center tk:gap-1 tk:rounded-md tk:border tk:border-border-strong tk:pe-1"
          >
            <button
              type="button"
              aria-label={t(balance === null ? 'saved.fillNamed' : 'saved.startNamed', {
                name: plan.name,
              })}
              aria-describedby={`${id}-${index}`}
              className="tk:flex tk:min-h-14 tk:min-w-0 tk:flex-1 tk:cursor-pointer tk:items-center tk:gap-3 tk:self-stretch tk:rounded-md tk:px-3 tk:py-2 tk:text-start tk:transition-colors tk:hover:bg-subtle"
              onClick={(event) => {
                ignoreSecondClick(event);
                (balance === null ? props.onFill : props.onStart)(plan);
              }}
            >
              <Icon className="tk:size-4 tk:shrink-0 tk:text-accent" />
              <span className="tk:flex tk:min-w-0 tk:flex-col tk:wrap-anywhere">
                <span translate="no" className="tk:text-sm tk:font-medium">
                  {plan.name}
                </span>
                <span id={`${id}-${index}`} className="tk:text-xs tk:text-muted">
                  {summaryOf(plan)}
                </span>
              </span>
            </button>
            <Menu
              trigger={
                <Button
                  variant="ghost"
                  size="icon"
                  aria-label={t('saved.more', { name: plan.name })}
                >
                  <Ellipsis />
                </Button>
              }
            >
              <MenuItem onSelect={() => props.onFill(plan)}>
                <TextCursorInput />
                {t('saved.open')}
              </MenuItem>
              <MenuItem onSelect={() => props.onRename(plan)}>
                <Pencil />
                {t('saved.rename')}
              </MenuItem>
              <MenuItem tone="danger" onSelect={() => props.onDelete(plan)}>
                <Trash2 />
                {t('saved.delete')}
              </MenuItem>
            </Menu>
          </li>
        ))}
      </ul>
    </section>
  );
}
