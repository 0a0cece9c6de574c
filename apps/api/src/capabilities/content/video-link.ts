import type { Video } from './schemas.ts';

const YOUTUBE_HOST = /^((www|m|music)\.)?(youtube\.com|youtube-nocookie\.com|youtu\.be)$/;
/** An embedded playlist's address, and a channel's live stream's, have an id's length by chance. */
const NOT_VIDEOS = ['videoseries', 'live_stream'];
const VIMEO_HOST = /^((www|player)\.)?vimeo\.com$/;
const VIMEO_PATH =
  /^\/(?:video\/|channels\/[^/]+\/|(?:groups|manage)\/(?:[^/]+\/)?videos\/|(?:album|showcase)\/\d+\/video\/)?(\d+)(?:\/([\da-f]+))?\/?$/;
const VIDEO_FILE = /\.(mp4|m4v|mov|webm|ogv|ogg)$/i;
const EMBED_CODE = /<iframe\s(?:[^>]*?\s)?src=["']([^"']+)/i;

/** Reads `90`, `90s` or `1m30s`. */
function secondsOf(time: string | null): number {
  const [, hours = 0, minutes = 0, seconds = 0] =
    /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s?)?$/.exec(time ?? '') ?? [];
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
}

function youTube({ hostname, pathname, searchParams }: URL): Video | null {
  const path = hostname.endsWith('youtu.be') ? /^\/([^/]+)/ : /^\/(?:embed|shorts|live|v)\/([^/]+)/;
  const id = path.exec(pathname)?.[1] ?? searchParams.get('v') ?? '';
  if (!/^[\w-]{11}$/.test(id) || NOT_VIDEOS.includes(id)) return null;
  const start = secondsOf(searchParams.get('t') ?? searchParams.get('start'));
  return {
    kind: 'embed',
    src: `https://www.youtube-nocookie.com/embed/${id}${start ? `?start=${start}` : ''}`,
    thumbnail: `https://i.ytimg.com/vi/${id}/hqdefault.jpg`,
  };
}

function vimeo({ pathname, searchParams }: URL): Video | null {
  const [, id, hashInPath] = VIMEO_PATH.exec(pathname) ?? [];
  if (!id) return null;
  // An unlisted video plays only with its hash.
  const hash = hashInPath ?? searchParams.get('h');
  const query = hash ? `?h=${encodeURIComponent(hash)}` : '';
  return { kind: 'embed', src: `https://player.vimeo.com/video/${id}${query}`, thumbnail: null };
}

/** Whether a page may load it under our Content-Security-Policy: https, or a path on this site. */
export function isLoadable(link: string): boolean {
  return /^\/(?![/\\])\S+$/.test(link) || (/^https:\/\//i.test(link) && URL.canParse(link));
}

/** Turns a pasted link or embed code into what a player needs, or null if nothing could play it. */
export function parseVideoLink(pasted: string): Video | null {
  const link = EMBED_CODE.exec(pasted)?.[1]?.replaceAll('&amp;', '&') ?? pasted.trim();
  if (link.startsWith('/')) {
    const isFile = isLoadable(link) && VIDEO_FILE.test(link.replace(/[?#].*/, ''));
    return isFile ? { kind: 'file', src: link, thumbnail: null } : null;
  }
  const absolute = /^[a-z]+:/i.test(link) ? link : `https://${link}`;
  if (!/^https?:/i.test(absolute) || !URL.canParse(absolute)) return null;

  const url = new URL(absolute);
  if (YOUTUBE_HOST.test(url.hostname)) return youTube(url);
  if (VIMEO_HOST.test(url.hostname)) return vimeo(url);
  const isFile = isLoadable(url.href) && VIDEO_FILE.test(url.pathname);
  return isFile ? { kind: 'file', src: url.href, thumbnail: null } : null;
}
