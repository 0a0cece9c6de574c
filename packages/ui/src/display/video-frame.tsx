import { cx } from 'class-variance-authority';
import { Play } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { EmptyState } from '../feedback/empty-state.tsx';
import { t } from './messages.ts';

const VIDEO_FILE = /\.(mp4|m4v|webm|ogv|mov)([?#]|$)/i;

export interface VideoFrameProps {
  /** A player's embed address or a video file. With none, only the cover shows. */
  src?: string;
  /** Names the video for screen readers. */
  title: string;
  /** A picture shown until the video has loaded. Without one, a plain cover is. */
  thumbnail?: string;
  /** How to play `src`. By default an address that ends like a video file is a `file`. */
  kind?: 'embed' | 'file';
  /** A WebVTT file of captions, for a video file. */
  captionsSrc?: string;
  className?: string;
}

/** A 16:9 video whose cover fades away once it has loaded. An embed loads as it nears the screen. */
export function VideoFrame({
  src,
  title,
  thumbnail,
  kind,
  captionsSrc,
  className,
}: VideoFrameProps): ReactElement {
  const [loadedSrc, setLoadedSrc] = useState<string>();
  const [failedSrc, setFailedSrc] = useState<string>();
  const loaded = Boolean(src) && src === loadedSrc;
  const failed = Boolean(src) && src === failedSrc;
  const isFile = kind ? kind === 'file' : VIDEO_FILE.test(src ?? '');
  const layer = 'ui:absolute ui:inset-0 ui:size-full ui:-outline-offset-2';

  return (
    <div
      data-slot="video-frame"
      className={cx(
        'ui:relative ui:aspect-video ui:w-full ui:overflow-hidden ui:rounded-lg ui:border ui:bg-subtle',
        className,
      )}
    >
      {src && isFile && !failed && (
        <video
          key={src}
          src={src}
          aria-label={title}
          poster={thumbnail}
          controls
          playsInline
          preload="metadata"
          className={layer}
          onLoadedMetadata={() => setLoadedSrc(src)}
          onError={() => setFailedSrc(src)}
        >
          <track kind="captions" src={captionsSrc} />
        </video>
      )}
      {src && !isFile && (
        <iframe
          key={src}
          src={src}
          title={title}
          loading="lazy"
          allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
          // Video sites refuse an embed that hides which site it is on.
          referrerPolicy="strict-origin-when-cross-origin"
          className={layer}
          onLoad={() => setLoadedSrc(src)}
        />
      )}
      {failed ? (
        <EmptyState tone="error" title={t('videoFailed')} className={layer} />
      ) : (
        <div
          data-slot="video-cover"
          className={cx(
            layer,
            'ui:pointer-events-none ui:grid ui:place-items-center ui:bg-subtle ui:transition-opacity',
            loaded && 'ui:opacity-0',
          )}
        >
          {thumbnail && <img src={thumbnail} alt="" className={cx(layer, 'ui:object-cover')} />}
          <span className="ui:relative ui:grid ui:size-14 ui:place-items-center ui:rounded-full ui:border ui:bg-raised ui:text-accent">
            <Play className="ui:translate-x-px ui:size-5 ui:fill-current" />
          </span>
        </div>
      )}
    </div>
  );
}
