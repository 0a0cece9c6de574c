// `npm run bench`, or `npm run bench -- server` or `-- browser` for one half.
import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { measureBrowser } from './browser.ts';
import { printFigures } from './figures.ts';
import { measureServer } from './server.ts';

const [only] = process.argv.slice(2);
const halves = Object.entries({ server: measureServer, browser: measureBrowser }).filter(
  ([name]) => !only || name === only,
);
if (halves.length === 0) throw new Error(`Unknown part "${only}". Use server or browser.`);

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
const folder = await mkdtemp(join(tmpdir(), 'so-tracker-bench-'));
try {
  for (const [, measure] of halves) printFigures(await measure(folder));
} finally {
  await rm(folder, { recursive: true, force: true });
}
