import { Select } from '@app/ui';
import { cx } from 'class-variance-authority';
import type { ReactElement } from 'react';
import { t } from './messages.ts';

/** Something that a column of the file can hold. */
export interface MappedField<Name extends string = string> {
  name: Name;
  label: string;
  required?: boolean | undefined;
  hint?: string | undefined;
}

export interface ColumnMapperProps<Name extends string = string> {
  /** The file's headings, in order. */
  header: readonly string[];
  /** A row's cells, shown beside the headings in the open list. */
  sample?: readonly string[] | undefined;
  fields: readonly MappedField<Name>[];
  /** Each field's column, counted from 0. */
  value: Partial<Record<Name, number>>;
  onValueChange: (value: Partial<Record<Name, number>>) => void;
  className?: string;
}

const NONE = 'none';
const MAX_COLUMNS = 200;

const brief = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most - 1)}…` : text;

/** Asks which column holds each field. A column serves one field: choosing it again moves it. */
export function ColumnMapper<Name extends string>({
  header,
  sample = [],
  fields,
  value,
  onValueChange,
  className,
}: ColumnMapperProps<Name>): ReactElement {
  const columns = header.slice(0, MAX_COLUMNS).map((heading, index) => ({
    value: String(index),
    label: brief(heading, 40) || t('unnamedColumn', { number: String(index + 1) }),
    detail: brief(sample[index] ?? '', 16),
  }));

  function choose(name: Name, chosen: string): void {
    const others = Object.entries(value).filter(
      ([other, column]) => other !== name && String(column) !== chosen,
    );
    const entries = chosen === NONE ? others : [...others, [name, Number(chosen)]];
    onValueChange(Object.fromEntries(entries) as typeof value);
  }

  return (
    <div
      data-slot="column-mapper"
      className={cx('tk:grid tk:gap-4 tk:sm:grid-cols-2 tk:lg:grid-cols-3', className)}
    >
      {fields.map(({ name, label, required, hint }) => (
        <Select
          key={name}
          label={required ? label : t('optional', { label })}
          hint={hint}
          placeholder={t('chooseColumn')}
          options={required ? columns : [{ value: NONE, label: t('noColumn') }, ...columns]}
          value={String(value[name] ?? (required ? '' : NONE))}
          onValueChange={(chosen) => choose(name, chosen)}
        />
      ))}
    </div>
  );
}
