import type { LogoPictures } from '../../../api/resources/admin-brand.ts';

export const MAX_LOGO_BYTES = 10_000_000;

/** The share of a maskable icon's side whose square survives every shape that a phone cuts it to. */
const SAFE_SHARE = 0.56;

/** As `data:`, since the Content-Security-Policy lets no image come from `blob:`. */
async function decode(file: File): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(reader.result as string));
    reader.addEventListener('error', () => reject(reader.error));
    reader.readAsDataURL(file);
  });
  await image.decode();
  return image;
}

function draw(image: HTMLImageElement, side: number, isMaskable = false): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = canvas.getContext('2d')!;
  if (isMaskable) {
    context.fillStyle = 'white';
    context.fillRect(0, 0, side, side);
  }
  const scale = (side * (isMaskable ? SAFE_SHARE : 1)) / Math.max(image.width, image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, (side - width) / 2, (side - height) / 2, width, height);
  return canvas.toDataURL('image/png').replace(/^.*,/, '');
}

/** The pictures that the server keeps. Null if the browser cannot read the file. */
export async function drawLogo(file: File): Promise<LogoPictures | null> {
  const image = await decode(file).catch(() => null);
  return (
    image && { small: draw(image, 192), large: draw(image, 512), maskable: draw(image, 512, true) }
  );
}
