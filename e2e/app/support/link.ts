import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';

/**
 * A stretch of network in front of a server. Unlike `page.route`, it also stands between a service
 * worker and the server, and it outlives the browser.
 */
export async function linkTo(target: string) {
  const link = {
    url: '',
    state: 'up' as 'up' | 'down' | 'hung',
    /** Makes the worker's script differ, as a deploy does. */
    hasNewBuild: false,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };

  const server = createServer((asked, reply) => {
    if (link.state === 'down') asked.socket.destroy();
    if (link.state !== 'up') return;
    const isChanged = link.hasNewBuild && asked.url === '/sw.js';
    const options = { method: asked.method, headers: isChanged ? {} : asked.headers };
    const onward = request(target + asked.url, options, (answer) => {
      if (isChanged) {
        reply.writeHead(200, { 'content-type': 'text/javascript' }).write('/* Newer. */');
      } else reply.writeHead(answer.statusCode ?? 502, answer.headers);
      answer.pipe(reply);
    });
    asked.pipe(onward).on('error', () => reply.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  link.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return link;
}
