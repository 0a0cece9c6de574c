/** A browser's push service on loopback, and browsers that decrypt what it takes (RFC 8291). */
import { createDecipheriv, createECDH, hkdfSync, randomBytes, randomUUID } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import Fastify from 'fastify';
import { onTestFinished } from 'vitest';
import { postToPushService } from '../src/capabilities/signals/push/push-service.ts';
import type { SignalPush } from '../src/contract.ts';
import type { Services } from '../src/platform/services.ts';

function createBrowser() {
  const curve = createECDH('prime256v1');
  const [publicKey, auth] = [curve.generateKeys(), randomBytes(16)];
  const derive = (secret: Buffer, salt: Buffer, info: Buffer | string, length: number) =>
    Buffer.from(hkdfSync('sha256', secret, salt, info, length));
  return {
    subscription: {
      endpoint: `https://fcm.googleapis.com/fcm/send/${randomUUID()}`,
      keys: { p256dh: publicKey.toString('base64url'), auth: auth.toString('base64url') },
    },
    /** What its service answers. */
    status: 201,
    shown: [] as SignalPush[],
    headers: [] as IncomingHttpHeaders[],
    decrypt(body: Buffer): SignalPush {
      const [salt, senderKey, sealed] = [
        body.subarray(0, 16),
        body.subarray(21, 86),
        body.subarray(86),
      ];
      const info = Buffer.concat([Buffer.from('WebPush: info\0'), publicKey, senderKey]);
      const secret = derive(curve.computeSecret(senderKey), auth, info, 32);
      const key = derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16);
      const nonce = derive(secret, salt, 'Content-Encoding: nonce\0', 12);
      const decipher = createDecipheriv('aes-128-gcm', key, nonce).setAuthTag(sealed.subarray(-16));
      const padded = Buffer.concat([decipher.update(sealed.subarray(0, -16)), decipher.final()]);
      return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
    },
  };
}

/** From here on this server's pushes go to the stand-in, whichever service their address names. */
export async function startPushStandIn(services: Services) {
  const app = Fastify({ forceCloseConnections: true });
  onTestFinished(() => app.close());
  const browsers = new Map<string, ReturnType<typeof createBrowser>>();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
  app.post<{ Body: Buffer }>('/*', async ({ url, body, headers }, reply) => {
    const browser = browsers.get(url);
    browser?.headers.push(headers);
    if (browser?.status === 201) browser.shown.push(browser.decrypt(body));
    return reply.code(browser?.status ?? 404).send();
  });
  const origin = await app.listen({ host: '127.0.0.1', port: 0 });
  services.pushService = (request) =>
    postToPushService({ ...request, endpoint: origin + new URL(request.endpoint).pathname });

  return {
    browser() {
      const browser = createBrowser();
      browsers.set(new URL(browser.subscription.endpoint).pathname, browser);
      return browser;
    },
  };
}
