import { cx } from 'class-variance-authority';

/** The surface shared by lists, menus and the calendar. */
export const floatingPanel =
  'ui:z-50 ui:animate-rise ui:rounded-lg ui:border ui:border-border-strong ui:bg-raised ui:text-sm ui:text-text ui:shadow-overlay ui:outline-none';

/** One row of a list or a menu. */
export const floatingRow = cx(
  'ui:flex ui:min-h-control-sm ui:w-full ui:cursor-default ui:items-center ui:gap-2.5 ui:rounded-md ui:px-2.5 ui:py-1.5 ui:wrap-anywhere ui:select-none',
  'ui:-outline-offset-2 ui:not-focus-visible:outline-none ui:data-disabled:opacity-50 ui:data-highlighted:bg-subtle',
);
