import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.mjs';

const STAMPS = join(ROOT, 'node_modules', '.cache', 'so-tracker');
const NOT_INPUT = /^(node_modules|dist|test)$|\.(test|stories|example)\.tsx?$|\.guidance\.md$/;

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => !NOT_INPUT.test(name))
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/**
 * Does a step unless its inputs are the same as when it last succeeded and its outputs are there.
 * @param {{ name: string, inputs: string[], setting?: string, outputs: string[] }} step
 * @param {() => void} work
 */
export function unlessFresh({ name, inputs, setting = '', outputs }, work) {
  const hash = createHash('sha256').update(setting);
  for (const file of inputs.flatMap((input) => filesUnder(join(ROOT, input)))) {
    hash.update(file).update(readFileSync(file));
  }
  const fingerprint = hash.digest('hex');
  const stamp = join(STAMPS, name);
  const done = [stamp, ...outputs.map((output) => join(ROOT, output))].every(existsSync);
  if (done && readFileSync(stamp, 'utf8') === fingerprint) return;

  work();
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stamp, fingerprint);
}
