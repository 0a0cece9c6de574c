import { useControllableState } from '@radix-ui/react-use-controllable-state';
import { cx } from 'class-variance-authority';
import { useDeferredValue, useState, type ReactElement, type ReactNode } from 'react';
import { SegmentedControl } from '../../forms/segmented-control.tsx';
import { TextArea, type TextAreaProps } from '../../forms/text-area.tsx';
import { t } from '../messages.ts';
import { Markdown } from './markdown.tsx';

export interface MarkdownFieldProps extends Pick<
  TextAreaProps,
  'label' | 'error' | 'rows' | 'ref'
> {
  /** The text, when the caller holds that state. */
  value?: string;
  /** The first text, when it holds its own state. */
  defaultValue?: string;
  /** Called on each edit. */
  onValueChange?: (value: string) => void;
  /** Under the box. By default, the marks that it takes. */
  hint?: ReactNode;
}

/** A box for Markdown, and how it will read: side by side, or one at a time on a phone. */
export function MarkdownField({
  value,
  defaultValue = '',
  onValueChange,
  hint = t('markdownHint'),
  rows = 18,
  ...field
}: MarkdownFieldProps): ReactElement {
  const [text, setText] = useControllableState({
    prop: value,
    defaultProp: defaultValue,
    onChange: onValueChange,
    caller: 'MarkdownField',
  });
  const [chosen, choose] = useState<'write' | 'preview'>('write');
  const view = field.error ? 'write' : chosen;
  const shown = useDeferredValue(text);
  return (
    <div data-slot="markdown-field" className="ui:grid ui:grid-cols-1 ui:gap-4 ui:lg:grid-cols-2">
      <SegmentedControl
        hideLabel
        label={t('view')}
        className="ui:lg:hidden"
        value={view}
        onValueChange={choose}
        options={[
          { value: 'write', label: t('write') },
          { value: 'preview', label: t('preview') },
        ]}
      />
      <div className={cx(view !== 'write' && 'ui:max-lg:hidden')}>
        <TextArea
          {...field}
          hint={hint}
          rows={rows}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </div>
      <section
        aria-label={t('preview')}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, also by keyboard.
        tabIndex={0}
        className={cx(
          'ui:min-h-32 ui:overflow-y-auto ui:rounded-md ui:bg-subtle ui:p-4 ui:text-sm/6 ui:lg:mt-6.5 ui:lg:contain-size',
          view !== 'preview' && 'ui:max-lg:hidden',
        )}
      >
        {/* A browser that translates the page must leave the words as they were typed. */}
        <div translate="no">
          <Markdown text={shown} headingLevel={3} />
        </div>
      </section>
    </div>
  );
}
