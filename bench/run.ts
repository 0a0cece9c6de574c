// `npm run bench`, or one part of it, such as `npm run bench -- server`.
import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { measureBrowser } from './browser.ts';
import { measureBusiness } from './business.ts';
import { printFigures } from './figures.ts';
import { measureOdds } from './odds.ts';
import { measureReview } from './review.ts';
import { measureServer } from './server.ts';
import { measureSharing } from './sharing.ts';
import { measureSignals } from './signals.ts';
import { measureSignIns } from './sign-ins.ts';
import { measureStatements } from './statements.ts';

const PARTS = {
  server: measureServer,
  sharing: measureSharing,
  'sign-ins': measureSignIns,
  business: measureBusiness,
  review: measureReview,
  signals: measureSignals,
  statements: measureStatements,
  odds: measureOdds,
  browser: measureBrowser,
};

const [only] = process.argv.slice(2);
const parts = Object.entries(PARTS).filter(([name]) => !only || name === only);
if (parts.length === 0) {
  throw new Error(`Unknown part "${only}". Use one of ${Object.keys(PARTS).join(', ')}.`);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
const folder = await mkdtemp(join(tmpdir(), 'so-tracker-bench-'));
try {
  for (const [, measure] of parts) printFigures(await measure(folder));
} finally {
  await rm(folder, { recursive: true, force: true });
}
