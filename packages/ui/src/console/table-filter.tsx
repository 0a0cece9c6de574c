import type { ReactElement } from 'react';
import { Select, type SelectProps } from '../forms/select.tsx';

export interface TableFilterProps<Value extends string = string> extends Pick<
  SelectProps<Value>,
  'label' | 'options' | 'value' | 'onValueChange'
> {
  /** How many rows match, such as "12 users". An empty text keeps its place while they load. */
  summary?: string;
}

/** Chooses which rows a table lists. It goes in a `DataTable`'s toolbar or among a page's actions. */
export function TableFilter<Value extends string = string>({
  summary,
  ...select
}: TableFilterProps<Value>): ReactElement {
  return (
    <>
      {summary !== undefined && (
        <p className="ui:min-h-5 ui:text-sm ui:text-muted ui:tabular-nums ui:max-sm:order-last ui:max-sm:w-full ui:sm:me-2">
          {summary}
        </p>
      )}
      <Select hideLabel className="ui:w-48 ui:max-sm:min-w-36 ui:max-sm:flex-1" {...select} />
    </>
  );
}
