// Both ways install the last commit, as someone who clones the repository would.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { startStripeStandIn } from '../../apps/api/test/stripe-stand-in.ts';
import { startTelegramStandIn } from '../../apps/api/test/telegram-stand-in.ts';
import { PASSWORD, signInOnPage } from '../app/support/accounts.ts';
import { codeFor } from '../app/support/mailbox.ts';
import { REPOSITORY } from '../packages/consumer.ts';

const COMMAND = join('node_modules', '.bin', 'so-tracker');
const EMAIL = 'trader@example.com';
const DAY = { date: '2026-05-18' };
const PLAN = {
  mode: 'MODERATE',
  mode_perc: '0.7',
  init_balance: '1000',
  target: '50',
  target_type: '$',
  broker_percent: '80',
  m_multiplier: '2.25',
};

/** A developer's own settings must not reach the installed server. */
const BARE = { PATH: process.env.PATH };

async function run(cwd: string, command: string, ...args: string[]) {
  // Where SQLite has to be compiled, that takes a fraction of the time unoptimised.
  const env = command === COMMAND ? BARE : { ...process.env, CFLAGS: '-O0', CXXFLAGS: '-O0' };
  return (await promisify(execFile)(command, args, { cwd, env })).stdout.trim();
}

const SOURCES: Record<string, (scratch: string) => Promise<string>> = {
  async 'a tarball'(scratch) {
    await run(scratch, 'git', 'clone', REPOSITORY, 'clone');
    const name = await run(join(scratch, 'clone'), 'npm', 'pack', '--pack-destination', scratch);
    await rm(join(scratch, 'clone'), { recursive: true });
    return join(scratch, name.split('\n').at(-1) ?? '');
  },
  'a git URL': () => Promise.resolve(`git+${pathToFileURL(REPOSITORY).href.replace(/\/$/, '')}`),
};

const later: (() => unknown)[] = [];
test.afterEach(async () => {
  for (const step of later.splice(0).reverse()) await step();
});

function serve(cwd: string) {
  const child = spawn(COMMAND, { cwd, env: BARE, stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  return {
    async address() {
      await expect.poll(() => output).toMatch(/running at \S+\n/);
      return /running at (\S+)/.exec(output)?.[1] ?? '';
    },
    async stop() {
      child.kill('SIGTERM');
      return (await closed)[0];
    },
  };
}

for (const [source, locate] of Object.entries(SOURCES)) {
  test(`installed from ${source}, it sells a plan, runs a day and survives a restore`, async ({
    page,
    request,
  }) => {
    const scratch = await mkdtemp(join(tmpdir(), 'so-tracker-install-'));
    later.push(() => rm(scratch, { recursive: true }));
    const site = join(scratch, 'site');
    await mkdir(site);
    const manifest = { private: true, allowScripts: { 'better-sqlite3': true } };
    await writeFile(join(site, 'package.json'), JSON.stringify(manifest));
    await run(site, 'npm', 'install', '--engine-strict', '--prefer-offline', await locate(scratch));

    const installed = join(site, 'node_modules', 'so-tracker');
    const files = await readdir(installed, { recursive: true });
    expect(files.filter((file) => /demo|stand-in|\.tsx?$|node_modules/.test(file))).toEqual([]);
    const program = await readFile(join(installed, 'apps/api/dist/main.js'), 'utf8');
    expect(/sk_test_stand_in|stand-in-secret|demo-password/.test(program)).toBe(false);

    const stripe = await startStripeStandIn();
    const telegram = await startTelegramStandIn();
    later.push(stripe.close, telegram.close);
    const settings = { ...stripe.env, ...telegram.env, TELEGRAM_WEBHOOK_SECRET: '', PORT: '0' };
    const lines = Object.entries(settings).map((pair) => pair.join('='));
    await writeFile(join(site, '.env'), lines.join('\n'));
    let server = serve(site);
    later.push(() => server.stop());
    let url = await server.address();
    const headers = { authorization: '' };
    const post = async (path: string, data = {}) => {
      const reply = await request.post(`${url}/api${path}`, { data, headers });
      await expect(reply).toBeOK();
      return (await reply.json()).data;
    };

    const account = { email: EMAIL, password: PASSWORD };
    await post('/auth/register/request-otp', { ...account, first_name: 'Sample', last_name: 'T' });
    await post('/auth/register', { email: EMAIL, otp: await codeFor(join(site, 'data'), EMAIL) });
    headers.authorization = `Bearer ${(await post('/auth/login', account)).access_token}`;
    const { checkout_url } = await post('/payment/create-checkout-session', { plan_id: 'monthly' });
    stripe.state.webhookUrl = `${url}/api/payment/webhook`;
    await stripe.send(stripe.checkoutAt(checkout_url).pay());
    await post('/tracker/initiate-update/session', { ...DAY, ...PLAN });
    await post('/tracker/mark-session', { ...DAY, marking_type: 'complete' });

    // Each of these loads a library that the bundle has to carry.
    const person = telegram.person();
    await person.start((await post('/channel/link')).url);
    await expect.poll(person.invite).toBeDefined();
    for (const path of [`tracker/export-summary?period=Week&date=${DAY.date}`, 'openapi.json']) {
      await expect(await request.get(`${url}/api/${path}`, { headers })).toBeOK();
    }

    await run(site, COMMAND, 'backup', 'backup.sqlite');
    expect(await server.stop()).toBe(0);
    await rm(join(site, 'data'), { recursive: true });
    await run(site, COMMAND, 'restore', 'backup.sqlite');
    server = serve(site);
    url = await server.address();

    await page.clock.setFixedTime(`${DAY.date}T12:00:00`);
    await page.goto(`${url}/signin`);
    await signInOnPage(page, EMAIL);
    await expect(page.getByText('1,005.60').first()).toBeVisible();
  });
}
