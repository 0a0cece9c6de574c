import type { Lecture } from '@app/api/contract';
import { Button, Dialog, VideoFrame } from '@app/ui';
import { Eye } from 'lucide-react';
import type { ReactElement } from 'react';

/** A dialog's content exists only while it is open, so a video loads on opening and stops on closing. */
export function LectureList({ lectures }: { lectures: readonly Lecture[] }): ReactElement {
  return (
    <ol className="-mb-3 divide-y divide-border border-t border-border">
      {lectures.map(({ id, title, duration, src, kind, thumbnail }, index) => (
        <li key={id} className="flex items-center gap-3 py-1.5">
          <span aria-hidden className="min-w-4 shrink-0 tabular-nums">
            {index + 1}
          </span>
          <span className="min-w-0 flex-1 text-text">{title}</span>
          <span className="shrink-0 tabular-nums">{duration}</span>
          <Dialog
            size="lg"
            title={title}
            trigger={
              <Button variant="ghost" size="icon" aria-label={`Watch ${title}`} className="-mr-3">
                <Eye />
              </Button>
            }
          >
            <VideoFrame title={title} src={src} kind={kind} thumbnail={thumbnail ?? undefined} />
          </Dialog>
        </li>
      ))}
    </ol>
  );
}
