import { useControllableState } from '@radix-ui/react-use-controllable-state';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useId, type ReactElement, type ReactNode } from 'react';
import { Button } from '../actions/button.tsx';
import { t } from './messages.ts';

export interface ProseProps {
  /** The text, in order. An element, such as `Markdown`, stands as it is. */
  paragraphs: readonly (string | ReactElement)[];
  /** How many paragraphs show until the reader asks for more. All of them by default. */
  shownAtFirst?: number;
  /** Whether all of them show, when the caller holds that state. */
  expanded?: boolean;
  /** Whether it starts so, when it holds its own state. */
  defaultExpanded?: boolean;
  /** Called when the reader asks for more or for less. */
  onExpandedChange?: (expanded: boolean) => void;
  /** A card beside the text, or under it on a narrow screen. */
  aside?: ReactNode;
}

/** Running text in a `SitePage`, at a width that is easy to read. */
export function Prose({
  paragraphs,
  shownAtFirst = paragraphs.length,
  expanded: expandedProp,
  defaultExpanded = false,
  onExpandedChange,
  aside,
}: ProseProps): ReactElement {
  const textId = useId();
  const [expanded, setExpanded] = useControllableState({
    prop: expandedProp,
    defaultProp: defaultExpanded,
    onChange: onExpandedChange,
    caller: 'Prose',
  });
  return (
    <div
      data-slot="prose"
      className="ui:grid ui:grid-cols-1 ui:items-start ui:gap-x-16 ui:gap-y-12 ui:border-t ui:pt-8 ui:md:pt-12 ui:lg:grid-cols-3"
    >
      <div className="ui:max-w-2xl ui:lg:col-span-2">
        <div id={textId} className="ui:flex ui:flex-col ui:gap-5 ui:text-base/7 ui:wrap-break-word">
          {paragraphs
            .slice(0, expanded ? undefined : shownAtFirst)
            .map((paragraph, index) =>
              typeof paragraph === 'string' ? (
                <p key={index}>{paragraph}</p>
              ) : (
                <div key={index}>{paragraph}</div>
              ),
            )}
        </div>
        {paragraphs.length > shownAtFirst && (
          <Button
            variant="secondary"
            aria-expanded={expanded}
            aria-controls={textId}
            className="ui:mt-6"
            onClick={() => setExpanded(!expanded)}
          >
            {t(expanded ? 'showLess' : 'showMore')}
            {expanded ? <ChevronUp /> : <ChevronDown />}
          </Button>
        )}
      </div>
      {aside}
    </div>
  );
}
