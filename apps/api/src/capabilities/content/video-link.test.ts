import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseVideoLink } from './video-link.ts';

const ID = 'aB3_dE6-gH9';
const EMBED = `https://www.youtube-nocookie.com/embed/${ID}`;

test.each([
  `https://www.youtube.com/watch?v=${ID}`,
  `http://m.youtube.com/watch?feature=share&v=${ID}&list=PL1`,
  ` youtube.com/watch?v=${ID}\n`,
  `https://youtu.be/${ID}?si=tracking`,
  `https://www.youtube.com/shorts/${ID}`,
  `https://www.youtube.com/live/${ID}/`,
  `https://WWW.YOUTUBE.COM/embed/${ID}`,
  EMBED,
  `<iframe width="560" src="https://www.youtube.com/embed/${ID}?si=x" allowfullscreen></iframe>`,
])('%j is one YouTube video', (link) => {
  expect(parseVideoLink(link)).toEqual({
    kind: 'embed',
    src: EMBED,
    thumbnail: `https://i.ytimg.com/vi/${ID}/hqdefault.jpg`,
  });
});

test.each([
  [`https://youtu.be/${ID}?t=90`, `${EMBED}?start=90`],
  [`https://www.youtube.com/watch?v=${ID}&t=1h1m5s`, `${EMBED}?start=3665`],
  [
    `<iframe src="https://www.youtube.com/embed/${ID}?si=x&amp;start=9"></iframe>`,
    `${EMBED}?start=9`,
  ],
  ['https://vimeo.com/123456?share=copy', 'https://player.vimeo.com/video/123456'],
  ['vimeo.com/channels/lessons/123456', 'https://player.vimeo.com/video/123456'],
  ['https://vimeo.com/groups/lessons/videos/123456', 'https://player.vimeo.com/video/123456'],
  ['https://vimeo.com/showcase/99/video/123456', 'https://player.vimeo.com/video/123456'],
  ['https://vimeo.com/123456/ab12cd', 'https://player.vimeo.com/video/123456?h=ab12cd'],
  [
    'https://player.vimeo.com/video/123456?h=ab12cd&badge=0',
    'https://player.vimeo.com/video/123456?h=ab12cd',
  ],
])('%s embeds as %s', (link, src) => {
  expect(parseVideoLink(link)).toMatchObject({ kind: 'embed', src });
});

test.each(['https://cdn.example.com/lesson%201.MP4?key=1', '/media/lesson.webm'])(
  '%s is a file',
  (src) => {
    expect(parseVideoLink(src)).toEqual({ kind: 'file', src, thumbnail: null });
  },
);

test.each([
  '',
  'lesson.mp4',
  '<iframe src="https://example.com/page"></iframe>',
  'javascript:alert(1)//.mp4',
  'http://example.com/lesson.mp4',
  '//example.com/lesson.mp4',
  '/\\example.com/lesson.mp4',
  'https://example.com/page',
  `https://youtube.com.example.com/watch?v=${ID}`,
  'https://www.youtube.com/watch?v=short',
  'https://www.youtube.com/embed/videoseries?list=PL1',
  'https://www.youtube.com/embed/live_stream?channel=UC1',
  'https://vimeo.com/showcase/99',
])('%j cannot be played', (link) => {
  expect(parseVideoLink(link)).toBeNull();
});

test('whatever is pasted, only the two players are ever framed', () => {
  const starts = fc.constantFrom(
    '',
    'https://',
    `https://youtu.be/${ID}?t=`,
    'https://vimeo.com/1?h=',
    '/',
  );
  fc.assert(
    fc.property(starts, fc.string(), (start, rest) => {
      const video = parseVideoLink(start + rest);
      const framed = video?.kind === 'embed' ? video.src : EMBED;
      expect(framed).toMatch(
        /^https:\/\/(www\.youtube-nocookie\.com\/embed|player\.vimeo\.com\/video)\/[^\s"<>]+$/,
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});
