import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';

const LOOPBACK = '127.0.0.1';

const SECURITY_HEADERS = new Map([
  [
    'Content-Security-Policy',
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
      "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
  ],
  ['Cross-Origin-Resource-Policy', 'same-origin'],
  ['X-Content-Type-Options', 'nosniff'],
  ['Referrer-Policy', 'same-origin'],
]);

interface Handlers {
  request: (request: IncomingMessage, response: ServerResponse, url: URL) => Promise<void>;
  /** Whether to answer 503 rather than open a socket. */
  unavailable: (url: URL) => boolean;
  socket: (socket: WebSocket, url: URL) => void;
}

export interface Listener {
  url: string;
  serve: (handlers: Handlers) => void;
  close: () => Promise<void>;
}

/** Listens on loopback, for this machine's programs and the sandbox's own page only. */
export async function listen(port: number): Promise<Listener> {
  const server = createServer({ keepAliveTimeout: 120_000 });
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 2 ** 16 });
  await once(server.listen({ port, host: LOOPBACK, backlog: 4096 }), 'listening');
  const address = server.address();
  const bound = typeof address === 'object' && address ? address.port : port;
  const origin = `http://${LOOPBACK}:${bound}`;
  const hosts = [origin, `http://localhost:${bound}`].map((each) => new URL(each).host);

  /** Another Host is DNS rebinding; another Origin is some other site's script. */
  function admit({ headers: { host = '', origin: from }, url = '' }: IncomingMessage): URL | undefined {
    const ours = hosts.includes(host) && (from === undefined || from === `http://${host}`);
    return ours && url.startsWith('/') ? new URL(origin + url) : undefined;
  }

  function serve(handlers: Handlers): void {
    server.on('request', (request, response) => {
      response.setHeaders(SECURITY_HEADERS);
      const url = admit(request);
      if (!url) {
        response.writeHead(403, { 'Content-Type': 'text/plain' }).end(`Open the sandbox at ${origin}\n`);
        return;
      }
      handlers.request(request, response, url).catch((error: unknown) => {
        if (!response.headersSent) response.writeHead(500, { 'Content-Type': 'text/plain' });
        response.end(`The sandbox failed: ${String(error)}\n`);
      });
    });
    server.on('upgrade', (request, socket, head) => {
      const url = admit(request);
      socket.on('error', () => socket.destroy());
      const turnAway = (status: string): void =>
        void socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`);
      if (!url) turnAway('403 Forbidden');
      else if (handlers.unavailable(url)) turnAway('503 Service Unavailable');
      else sockets.handleUpgrade(request, socket, head, (opened) => handlers.socket(opened, url));
    });
  }

  async function close(): Promise<void> {
    for (const socket of sockets.clients) socket.terminate();
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await closed;
  }

  return { url: origin, serve, close };
}
