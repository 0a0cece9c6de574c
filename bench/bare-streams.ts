// The baseline for streams: Node's own server writes each POST's body to every open GET.
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

const streams = new Set<ServerResponse>();

const server = createServer((request, response) => {
  if (request.method === 'GET') {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(': now\n\n');
    streams.add(response);
    response.once('close', () => streams.delete(response));
    return;
  }
  void buffer(request).then((bytes) => {
    for (const stream of streams) stream.write(bytes);
    return response.end('{}');
  });
});

server.listen(0, '127.0.0.1', () => {
  console.log(`Running at http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
