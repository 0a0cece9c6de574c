import { useControllableState } from '@radix-ui/react-use-controllable-state';
import { cva, cx } from 'class-variance-authority';
import { Check } from 'lucide-react';
import { useId, type ComponentProps, type ReactElement } from 'react';
import { Button } from '../actions/button.tsx';
import { Alert } from '../feedback/alert.tsx';
import { Skeleton } from '../feedback/skeleton.tsx';
import { Spinner } from '../feedback/spinner.tsx';
import { t } from './messages.ts';
import { Badge } from './badge.tsx';

const PICKER_FEATURES = 3;

const card = cva(
  'ui:relative ui:flex ui:min-w-0 ui:flex-col ui:rounded-lg ui:border ui:bg-raised ui:p-5 ui:pt-6 ui:text-sm ui:wrap-anywhere ui:text-text',
  {
    variants: { mark: { trial: 'ui:border-gain', popular: 'ui:border-accent', none: null } },
  },
);

export interface PlanCardProps {
  /** The plan's name. */
  name: string;
  /** Already formatted, such as "$49.00". */
  price: string;
  /** What the price buys, such as "30 days". */
  period?: string;
  /** A sentence or two about the plan. */
  description: string;
  /** What is included. */
  features: readonly string[];
  /** `pricing` lists every feature. `picker` lists three, with a toggle for the rest. */
  variant?: 'pricing' | 'picker';
  /** Whether a picker lists every feature, when the caller holds that state. */
  expanded?: boolean;
  /** Whether it starts so, when it holds its own state. */
  defaultExpanded?: boolean;
  onExpandedChange?: (expanded: boolean) => void;
  /** Marks the free trial with a green border and a badge. */
  trial?: boolean;
  /** The length of the trial, for its badge. */
  trialDays?: number;
  /** Adds the "HOT SALE" badge, unless the plan is the trial. */
  popular?: boolean;
  /** Small print beside the button: what is charged and when, and how to cancel. */
  terms?: string;
  /** A warning beside the button, such as that the price has just changed. */
  notice?: string;
  /** Fills the button. By default only the popular plan's is. */
  emphasised?: boolean;
  /** Called when the button is pressed. */
  onChoose: () => void;
  /** The button's text. Screen readers hear the plan's name as its description. */
  chooseLabel?: string;
  /** Shows "Processing..." and ignores presses. */
  busy?: boolean;
  /** Turns the button off, for example while another plan is being bought. */
  disabled?: boolean;
  /** The name's level in the page's outline. */
  headingLevel?: 2 | 3 | 4;
  className?: string;
}

/** One plan on offer. Put a set of them in a `PlanGrid`. */
export function PlanCard({
  name,
  price,
  period,
  description,
  features,
  variant = 'pricing',
  expanded: expandedProp,
  defaultExpanded = false,
  onExpandedChange,
  trial = false,
  trialDays = 7,
  popular = false,
  terms,
  notice,
  emphasised = popular && !trial,
  onChoose,
  chooseLabel = t('choosePlan'),
  busy = false,
  disabled = false,
  headingLevel = 3,
  className,
}: PlanCardProps): ReactElement {
  const nameId = useId();
  const [expanded, setExpanded] = useControllableState({
    prop: expandedProp,
    defaultProp: defaultExpanded,
    onChange: onExpandedChange,
    caller: 'PlanCard',
  });
  const Heading = `h${headingLevel}` as const;
  const mark = trial ? 'trial' : popular ? 'popular' : 'none';
  const foldable = variant === 'picker' && features.length > PICKER_FEATURES;
  const shown = foldable && !expanded ? features.slice(0, PICKER_FEATURES) : features;

  return (
    <article data-slot="plan-card" aria-labelledby={nameId} className={card({ mark, className })}>
      <Heading id={nameId} className="ui:text-base ui:font-semibold">
        {name}
      </Heading>
      {mark !== 'none' && (
        <Badge tone={trial ? 'gain' : 'accent'} className="ui:absolute ui:-top-3 ui:start-5">
          {trial
            ? t(variant === 'pricing' ? 'freeTrial' : 'freeDays', { days: trialDays })
            : t('popularPlan')}
        </Badge>
      )}
      <p className="ui:mt-2 ui:flex ui:flex-wrap ui:items-baseline ui:gap-x-1.5">
        <span translate="no" className="ui:text-3xl ui:font-semibold ui:tabular-nums">
          {price}
        </span>
        {period && <span className="ui:text-muted">{t('perPeriod', { period })}</span>}
      </p>
      <p className="ui:mt-2 ui:text-muted ui:sm:min-h-15">{description}</p>
      <ul className="ui:mt-4 ui:flex ui:flex-col ui:gap-2.5 ui:border-t ui:pt-4">
        {shown.map((feature) => (
          <li key={feature} className="ui:flex ui:gap-2">
            <Check className="ui:mt-0.5 ui:size-4 ui:shrink-0 ui:text-accent" />
            <span>{feature}</span>
          </li>
        ))}
      </ul>
      {foldable && (
        <button
          type="button"
          aria-expanded={expanded}
          className="ui:mt-1 ui:-mb-2 ui:ms-6 ui:min-h-control-sm ui:w-fit ui:rounded-sm ui:font-medium ui:text-accent ui:hover:underline"
          onClick={() => setExpanded(!expanded)}
        >
          {expanded
            ? t('fewerFeatures')
            : t('moreFeatures', { count: features.length - PICKER_FEATURES })}
        </button>
      )}
      <div className="ui:mt-auto ui:pt-5">
        {notice && (
          <Alert type="warning" className="ui:mb-3">
            {notice}
          </Alert>
        )}
        {terms && (
          <p key={terms} className="ui:mb-3 ui:text-xs ui:text-muted">
            {terms}
          </p>
        )}
        <Button
          variant={emphasised ? 'primary' : 'secondary'}
          fullWidth
          disabled={disabled && !busy}
          aria-disabled={busy || undefined}
          aria-describedby={nameId}
          onClick={busy ? undefined : () => onChoose()}
        >
          {busy && <Spinner size="sm" />}
          {busy ? t('processing') : chooseLabel}
        </Button>
      </div>
    </article>
  );
}

/** Holds the place of a `PlanCard` of the same variant while plans load. */
export function PlanCardSkeleton({
  variant = 'pricing',
}: Pick<PlanCardProps, 'variant'>): ReactElement {
  const picker = variant === 'picker';
  return (
    <div data-slot="plan-card-skeleton" aria-hidden className={card({ mark: 'none' })}>
      <Skeleton className="ui:my-1 ui:w-24" />
      <Skeleton className="ui:mt-2 ui:min-h-9 ui:w-32" />
      <div className="ui:mt-2 ui:flex ui:flex-col ui:gap-1 ui:pt-1 ui:sm:min-h-15">
        <Skeleton />
        <Skeleton className="ui:w-2/3" />
      </div>
      <div className="ui:mt-4 ui:flex ui:flex-col ui:gap-2.5 ui:border-t ui:pt-4">
        {Array.from({ length: picker ? PICKER_FEATURES : 6 }, (_, index) => (
          <Skeleton key={index} className="ui:my-0.5 ui:w-4/5" />
        ))}
      </div>
      {picker && <div className="ui:mt-1 ui:-mb-2 ui:h-control-sm" />}
      <Skeleton className="ui:mt-5 ui:min-h-control" />
    </div>
  );
}

const grid = cx(
  'ui:grid ui:grid-cols-1 ui:gap-x-4 ui:gap-y-7 ui:pt-3 ui:@lg:grid-cols-2',
  // Three to a row where four would leave one or two alone in the last.
  'ui:@4xl:has-[>:nth-child(3)]:grid-cols-4',
  'ui:@4xl:has-[>:last-child:is(:nth-child(3),:nth-child(5),:nth-child(6),:nth-child(9))]:grid-cols-3',
);

/** Lays plan cards out in up to four columns, by their number and the room that it has. */
export function PlanGrid({ className, children, ...props }: ComponentProps<'div'>): ReactElement {
  return (
    <div data-slot="plan-grid" {...props} className={cx('ui:@container ui:w-full', className)}>
      <div className={grid}>{children}</div>
    </div>
  );
}
