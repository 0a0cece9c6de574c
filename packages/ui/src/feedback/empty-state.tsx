import { cx } from 'class-variance-authority';
import { CircleAlert, Inbox } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { ownText } from '../text/own-text.tsx';

export interface EmptyStateProps {
  /** What is missing, or what went wrong. */
  title: string;
  /** What to do about it. */
  description?: ReactNode;
  /** `error` is for a failed load, and is read out when it appears. `success` is for a good ending. */
  tone?: 'neutral' | 'error' | 'success';
  /** Replaces the default icon. */
  icon?: ReactNode;
  /** The way forward, such as a Retry button. */
  action?: ReactNode;
  /** Makes the title a heading. Level 1 is for a whole page, and is larger. */
  headingLevel?: 1 | 2 | 3;
  className?: string;
}

/** Stands in for content that does not exist yet or could not be loaded. */
export function EmptyState({
  title,
  description,
  tone = 'neutral',
  icon,
  action,
  headingLevel,
  className,
}: EmptyStateProps): ReactElement {
  const failed = tone === 'error';
  const Title = headingLevel ? (`h${headingLevel}` as const) : 'p';
  return (
    <div
      data-slot="empty-state"
      role={failed ? 'alert' : undefined}
      className={cx(
        'ui:flex ui:flex-col ui:items-center ui:justify-center ui:px-4 ui:py-10 ui:text-center ui:wrap-anywhere',
        className,
      )}
    >
      <div
        className={cx(
          'ui:mb-4 ui:grid ui:size-11 ui:place-items-center ui:rounded-lg ui:border ui:[&>svg]:size-5',
          failed ? 'ui:border-loss/25 ui:bg-loss-soft ui:text-loss' : 'ui:bg-subtle',
          tone === 'neutral' && 'ui:text-muted',
          tone === 'success' && 'ui:text-gain',
        )}
      >
        {icon ?? (failed ? <CircleAlert /> : <Inbox />)}
      </div>
      <Title
        className={cx(
          'ui:max-w-lg ui:font-semibold ui:text-balance ui:text-text',
          headingLevel === 1 ? 'ui:mb-1 ui:text-2xl' : 'ui:text-base',
        )}
      >
        {title}
      </Title>
      {description && (
        <div className="ui:mt-1 ui:max-w-md ui:text-sm ui:text-pretty ui:text-muted">
          {ownText(description)}
        </div>
      )}
      {action && (
        <div className="ui:mt-5 ui:flex ui:flex-wrap ui:justify-center ui:gap-2">
          {ownText(action)}
        </div>
      )}
    </div>
  );
}
