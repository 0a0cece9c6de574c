import type { ReactElement } from 'react';
import { Accordion, AccordionItem } from '../display/accordion.tsx';
import { CardContent } from '../display/card-parts.tsx';
import { Card } from '../display/card.tsx';
import { Skeleton } from '../feedback/skeleton.tsx';
import { LectureList, type CourseLecture } from './lecture-list.tsx';
import { t } from './messages.ts';

export interface CourseSection {
  /** Tells it from the other sections. */
  id: string;
  /** Its heading. */
  title: string;
  /** The length of all its lectures, already formatted, such as "12 min". */
  duration: string;
  /** Its videos, in order. */
  lectures: readonly CourseLecture[];
}

export interface CourseOutlineProps {
  /** Their place is held while they are undefined. A section that is the only one starts open. */
  sections: readonly CourseSection[] | undefined;
}

/** Video lectures in sections that open and close. Each lecture plays in a dialog. */
export function CourseOutline({ sections }: CourseOutlineProps): ReactElement {
  if (!sections) {
    return (
      <Card flush aria-busy>
        <CardContent className="ui:divide-y">
          {[1, 2, 3].map((key) => (
            <div key={key} className="ui:flex ui:justify-between ui:border-border ui:p-5">
              <Skeleton className="ui:w-2/5" />
              <Skeleton className="ui:w-1/5" />
            </div>
          ))}
        </CardContent>
      </Card>
    );
  }
  return (
    <Accordion
      type="multiple"
      defaultValue={sections.length === 1 ? sections.map(({ id }) => id) : []}
    >
      {sections.map(({ id, title, duration, lectures }) => (
        <AccordionItem
          key={id}
          value={id}
          title={title}
          headingLevel={2}
          meta={t('lectures', { count: lectures.length, duration })}
        >
          <LectureList lectures={lectures} />
        </AccordionItem>
      ))}
    </Accordion>
  );
}
