import sharp from 'sharp';
import { LOGO_SIDES } from '../src/platform/site/brand.ts';

const square = async (side: number, background: string) =>
  (
    await sharp({ create: { width: side, height: side, channels: 3, background } })
      .png()
      .toBuffer()
  ).toString('base64');

/** A logo of one colour, as `PUT /admin/brand/logo` takes it. */
export async function logoPictures(colour = 'teal') {
  return {
    small: await square(LOGO_SIDES.small, colour),
    large: await square(LOGO_SIDES.large, colour),
    maskable: await square(LOGO_SIDES.maskable, colour),
  };
}
