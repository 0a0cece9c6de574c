import { cx } from 'class-variance-authority';
import { useEffect, useRef, useState, type ComponentProps, type ReactElement } from 'react';
import { t } from '../messages.ts';
import { ownText } from '../text/own-text.tsx';

export interface TableProps extends ComponentProps<'table'> {
  /** Names the table for screen readers. */
  label: string;
  /** Goes on the scrolling box around the table. */
  className?: string;
}

/**
 * Rows of facts. When too wide it scrolls sideways in its own box, which the keyboard can then reach.
 * For search and paging, use `DataTable`.
 */
export function Table({ label, className, ...props }: TableProps): ReactElement {
  const boxRef = useRef<HTMLDivElement>(null);
  const [scrolls, setScrolls] = useState(false);
  const [hidesMore, setHidesMore] = useState(false);

  useEffect(() => {
    const box = boxRef.current;
    if (!box) return undefined;
    const measure = (): void => {
      setScrolls(box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight);
      setHidesMore(box.scrollWidth - box.clientWidth - Math.abs(box.scrollLeft) > 1);
    };
    box.addEventListener('scroll', measure);
    // It also reports once at the start, after the browser's own layout, so none has to be forced.
    const observer = new ResizeObserver(measure);
    for (const element of [box, ...box.children]) observer.observe(element);
    return () => {
      observer.disconnect();
      box.removeEventListener('scroll', measure);
    };
  }, []);

  return (
    <div
      ref={boxRef}
      data-slot="table"
      {...(scrolls && {
        role: 'group',
        'aria-label': t('scrollableTable', { label }),
        tabIndex: 0,
      })}
      className={cx(
        'ui:relative ui:overflow-auto ui:-outline-offset-2',
        // A phone shows no scrollbar, so a fading edge is the only sign of further columns.
        hidesMore &&
          'ui:[mask-image:linear-gradient(to_left,transparent,black_2.5rem)] ui:rtl:[mask-image:linear-gradient(to_right,transparent,black_2.5rem)]',
        className,
      )}
    >
      <table
        aria-label={label}
        {...props}
        className="ui:w-full ui:border-collapse ui:text-sm ui:text-text"
      />
    </div>
  );
}

/** The rows of column headings. */
export function TableHeader({ className, ...props }: ComponentProps<'thead'>): ReactElement {
  return (
    <thead
      {...props}
      className={cx('ui:border-b ui:bg-surface ui:text-xs ui:text-muted', className)}
    />
  );
}

/** The rows of data. */
export function TableBody({ className, ...props }: ComponentProps<'tbody'>): ReactElement {
  return <tbody {...props} className={cx('ui:*:not-last:border-b', className)} />;
}

/** The rows of totals. */
export function TableFooter({ className, ...props }: ComponentProps<'tfoot'>): ReactElement {
  return (
    <tfoot {...props} className={cx('ui:border-t ui:bg-surface ui:font-semibold', className)} />
  );
}

export interface TableRowProps extends ComponentProps<'tr'> {
  /** Tints the row and tells screen readers that it is the current one. */
  current?: boolean;
}

/** One row. */
export function TableRow({ current = false, className, ...props }: TableRowProps): ReactElement {
  return (
    <tr
      aria-current={current || undefined}
      {...props}
      className={cx('ui:aria-[current]:bg-accent-soft', className)}
    />
  );
}

interface Figures {
  /** For figures: tabular and right-aligned. Set it on the column's heading too. */
  numeric?: boolean;
}

export interface TableHeadProps extends ComponentProps<'th'>, Figures {}
export interface TableCellProps extends ComponentProps<'td'>, Figures {}

const cell = (numeric = false): string =>
  cx(
    'ui:px-3 ui:whitespace-nowrap ui:first:ps-4 ui:last:pe-4 ui:sm:first:ps-5 ui:sm:last:pe-5',
    numeric ? 'ui:text-end ui:tabular-nums' : 'ui:text-start',
  );

/** A column's heading or, with `scope="row"`, a row's. */
export function TableHead({
  numeric,
  className,
  children,
  ...props
}: TableHeadProps): ReactElement {
  return (
    <th
      scope="col"
      {...props}
      className={cx(cell(numeric), 'ui:h-10 ui:py-2 ui:font-medium', className)}
    >
      {ownText(children)}
    </th>
  );
}

/** One value. */
export function TableCell({
  numeric,
  className,
  children,
  ...props
}: TableCellProps): ReactElement {
  return (
    <td
      translate={numeric ? 'no' : undefined}
      {...props}
      className={cx(cell(numeric), 'ui:h-12 ui:py-1.5', className)}
    >
      {ownText(children)}
    </td>
  );
}
