import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';

export const BASELINES = new URL('baselines/', import.meta.url);

/** Chromium encodes for speed. The same pixels, encoded with care, take about a third of the room. */
export async function shrinkBaselines(writtenSince: number): Promise<void> {
  for (const name of readdirSync(BASELINES)) {
    const file = new URL(name, BASELINES);
    if (statSync(file).mtimeMs < writtenSince) continue;
    writeFileSync(file, await sharp(readFileSync(file)).webp({ lossless: true }).toBuffer());
  }
}
