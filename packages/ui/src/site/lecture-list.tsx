import { Eye } from 'lucide-react';
import type { ReactElement } from 'react';
import { VideoFrame, type VideoFrameProps } from '../display/video-frame.tsx';
import { Dialog } from '../overlays/dialog.tsx';
import { t } from './messages.ts';

export interface CourseLecture extends Pick<VideoFrameProps, 'title' | 'src' | 'kind'> {
  /** Tells it from the others of its section. */
  id: string;
  /** Already formatted, such as "4:20". */
  duration: string;
  /** A picture shown until the video has loaded. */
  thumbnail?: string | null;
}

/** A dialog's content exists only while it is open, so a video loads on opening and stops on closing. */
export function LectureList({ lectures }: { lectures: readonly CourseLecture[] }): ReactElement {
  return (
    <ol className="ui:-mb-3 ui:divide-y ui:border-t">
      {lectures.map(({ id, title, duration, src, kind, thumbnail }, index) => (
        <li key={id} className="ui:border-border">
          <Dialog
            size="lg"
            title={title}
            trigger={
              <button
                type="button"
                aria-label={t('watch', { title })}
                className="ui:group ui:flex ui:min-h-control ui:w-full ui:cursor-pointer ui:items-center ui:gap-3 ui:rounded-md ui:py-3.5 ui:text-start"
              >
                <span aria-hidden translate="no" className="ui:min-w-4 ui:shrink-0 ui:tabular-nums">
                  {index + 1}
                </span>
                <span className="ui:min-w-0 ui:flex-1 ui:text-text ui:group-hover:text-accent">
                  {title}
                </span>
                <span translate="no" className="ui:shrink-0 ui:tabular-nums">
                  {duration}
                </span>
                <Eye aria-hidden className="ui:size-4 ui:shrink-0 ui:group-hover:text-accent" />
              </button>
            }
          >
            <VideoFrame title={title} src={src} kind={kind} thumbnail={thumbnail ?? undefined} />
          </Dialog>
        </li>
      ))}
    </ol>
  );
}
