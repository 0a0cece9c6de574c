import * as Primitive from '@radix-ui/react-accordion';
import { cx } from 'class-variance-authority';
import { ChevronDown } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { ownText } from '../text/own-text.tsx';

interface AccordionState<Value> {
  /** What is open, when the caller holds that state. */
  value?: Value;
  /** What starts open, when it holds its own state. */
  defaultValue?: Value;
  onValueChange?: (value: Value) => void;
  className?: string;
  /** `AccordionItem` elements. */
  children: ReactNode;
}

export type AccordionProps =
  | (AccordionState<string> & {
      /** `single` keeps one item open, and pressing the open one closes it. `multiple` allows any. */
      type?: 'single';
    })
  | (AccordionState<string[]> & { type: 'multiple' });

/** Sections that open and close, such as questions and their answers. */
export function Accordion(props: AccordionProps): ReactElement {
  const className = cx(
    'ui:divide-y ui:overflow-hidden ui:rounded-lg ui:border ui:bg-raised ui:text-text',
    props.className,
  );
  return props.type === 'multiple' ? (
    <Primitive.Root data-slot="accordion" {...props} className={className} />
  ) : (
    <Primitive.Root
      data-slot="accordion"
      {...props}
      type="single"
      collapsible
      className={className}
    />
  );
}

export interface AccordionItemProps {
  /** Identifies the item in the accordion's `value`. */
  value: string;
  /** The text of its header. */
  title: ReactNode;
  /** A quiet note at the end of the header, such as a count. */
  meta?: ReactNode;
  /** The level of its header in the page's outline. */
  headingLevel?: 2 | 3 | 4;
  disabled?: boolean;
  className?: string;
  children: ReactNode;
}

/** One section of an `Accordion`. */
export function AccordionItem({
  title,
  meta,
  headingLevel = 3,
  className,
  children,
  ...props
}: AccordionItemProps): ReactElement {
  const Heading = `h${headingLevel}` as const;
  return (
    <Primitive.Item {...props} className={cx('ui:border-border', className)}>
      <Heading className="ui:flex">
        <Primitive.Trigger className="ui:group/trigger ui:flex ui:w-full ui:items-center ui:gap-3 ui:rounded-lg ui:px-4 ui:py-4 ui:text-start ui:-outline-offset-2 ui:disabled:opacity-50 ui:sm:px-5">
          <span className="ui:flex ui:min-w-0 ui:flex-1 ui:flex-wrap ui:items-baseline ui:justify-between ui:gap-x-4 ui:gap-y-0.5 ui:wrap-anywhere">
            <span className="ui:text-base ui:font-medium">{ownText(title)}</span>{' '}
            {meta && (
              <span className="ui:text-sm ui:text-muted ui:tabular-nums">{ownText(meta)}</span>
            )}
          </span>
          <ChevronDown className="ui:size-4 ui:shrink-0 ui:text-muted ui:transition-transform ui:group-hover/trigger:text-text ui:group-data-[state=open]/trigger:rotate-180" />
        </Primitive.Trigger>
      </Heading>
      <Primitive.Content>
        <div className="ui:animate-fade ui:px-4 ui:pb-4 ui:text-sm/6 ui:wrap-anywhere ui:text-muted ui:sm:px-5">
          {ownText(children)}
        </div>
      </Primitive.Content>
    </Primitive.Item>
  );
}
