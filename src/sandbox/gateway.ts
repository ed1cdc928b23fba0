import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { BOT_ID, shardOf } from './ids.ts';
import { guildCreateJson, userJson } from './wire.ts';
import { type GatewayEvent, INTENT, type World } from './world.ts';

const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);
const INTENTS_BELOW = 2 ** 26;
const GUILDS_PER_SHARD = 2500;
const REPLAYABLE_EVENTS = 1000;
const MAX_FRAME_BYTES = 4096;
const FRAMES_PER_MINUTE = 120;
const RESUME_PATH = '/resume';
export const IDENTIFIES_PER_DAY = 1000;

const identify = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });
const frame = z.object({ op: z.int(), d: z.unknown() });

interface Session {
  readonly id: string;
  readonly shard: number;
  readonly shards: number;
  readonly intents: number;
  readonly sent: { seq: number; text: string }[];
  seq: number;
  socket: WebSocket | undefined;
}

/** What is wrong with the gateway, until it is set otherwise. */
export interface GatewayFaults {
  /** Which of its two addresses answer 503. */
  down?: 'resume' | 'both';
  /** Declares each new session invalid: instead of READY, or straight after it. */
  invalidSessions?: 'at once' | 'when ready';
  /** Servers that READY lists and no GUILD_CREATE follows for. */
  unavailable?: readonly string[];
  /** Servers that READY leaves out, though the bot is in them. */
  unlisted?: readonly string[];
}

/** A Discord close code. */
class Closure extends Error {
  readonly code: number;
  constructor(code: number, reason: string) {
    super(reason);
    this.code = code;
  }
}

/** The bot's gateway sessions. One outlives its socket, collecting events until it is resumed or replaced. */
export class Gateway {
  identifies = 0;
  resumes = 0;
  /** Connections that were answered with 503. */
  turnedAway = 0;
  faults: GatewayFaults = {};
  readonly #world: World;
  readonly #sessions = new Map<string, Session>();
  readonly #onRefusal: (code: number, reason: string) => void;

  constructor(world: World, onRefusal: (code: number, reason: string) => void) {
    this.#world = world;
    this.#onRefusal = onRefusal;
    world.eventListeners.add((event) => this.#broadcast(event));
  }

  get url(): string {
    return `${this.#world.url.replace('http', 'ws')}/gateway`;
  }

  /** Whether every shard has a live socket. */
  get connected(): boolean {
    const live = [...this.#sessions.values()].filter(({ socket }) => socket);
    return live.some(({ shards }) => new Set(live.map(({ shard }) => shard)).size >= shards);
  }

  /** Cuts every socket, or one shard's. The bot may resume, unless the sessions are forgotten too. */
  drop({ resumable = true, shard }: { resumable?: boolean; shard?: number } = {}): void {
    for (const [id, session] of this.#sessions) {
      if (shard !== undefined && session.shard !== shard) continue;
      session.socket?.terminate();
      session.socket = undefined;
      if (!resumable) this.#sessions.delete(id);
    }
    this.#world.changes.announce();
  }

  turnsAway({ pathname }: URL): boolean {
    const down = this.faults.down === 'both' || (this.faults.down === 'resume' && pathname === RESUME_PATH);
    if (down) this.turnedAway += 1;
    this.#world.changes.announce();
    return down;
  }

  accept(socket: WebSocket, query: URLSearchParams): void {
    let session: Session | undefined;
    let recent: number[] = [];
    socket.on('error', () => socket.terminate());
    socket.on('close', (code) => {
      if (session?.socket !== socket) return;
      session.socket = undefined;
      if (code === 1000 || code === 1001) this.#sessions.delete(session.id);
      this.#world.changes.announce();
    });
    socket.on('message', (data: Buffer) => {
      try {
        const now = performance.now();
        recent = [...recent.filter((at) => now - at < 60_000), now];
        if (recent.length > FRAMES_PER_MINUTE) throw new Closure(4008, 'Rate limited');
        if (data.length > MAX_FRAME_BYTES) throw new Closure(4002, 'Frame too large');
        session = this.#receive(socket, session, frame.parse(JSON.parse(data.toString())));
      } catch (error) {
        this.#refuse(socket, error instanceof Closure ? error : new Closure(4002, 'Decode error'));
      }
      this.#world.changes.announce();
    });
    if (query.get('v') === '10') {
      socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: this.#world.settings.heartbeatMs } }));
    } else this.#refuse(socket, new Closure(4012, 'Invalid API version'));
  }

  #refuse(socket: WebSocket, { code, message }: Closure): void {
    this.#onRefusal(code, message);
    socket.close(code, message);
  }

  #receive(
    socket: WebSocket,
    session: Session | undefined,
    { op, d }: z.output<typeof frame>,
  ): Session | undefined {
    if (op === 1) {
      socket.send(JSON.stringify({ op: 11 }));
      return session;
    }
    if (op === 2 || op === 6) {
      if (session) throw new Closure(4005, 'Already authenticated');
      return op === 2 ? this.#identify(socket, identify.parse(d)) : this.#resume(socket, resume.parse(d));
    }
    if (op !== 3) throw new Closure(4001, 'Unknown opcode');
    if (!session) throw new Closure(4003, 'Not authenticated');
    return session;
  }

  #authenticate(token: string): void {
    if (token.replace(/^Bot /, '') !== this.#world.settings.token) {
      throw new Closure(4004, 'Authentication failed');
    }
  }

  #identify(
    socket: WebSocket,
    { token, intents, shard: [shard, shards] }: z.output<typeof identify>,
  ): Session | undefined {
    const world = this.#world;
    this.#authenticate(token);
    if (this.identifies >= IDENTIFIES_PER_DAY) throw new Closure(4004, 'The token was reset');
    if (intents < 0 || intents >= INTENTS_BELOW) throw new Closure(4013, 'Invalid intent(s)');
    if (intents & PRIVILEGED_INTENTS) throw new Closure(4014, 'Disallowed intent(s)');
    if (shard < 0 || shard >= shards) throw new Closure(4010, 'Invalid shard');
    const guilds = [...world.guilds.values()].filter(
      ({ id, hasBot }) => hasBot && shardOf(id, shards) === shard && !this.faults.unlisted?.includes(id),
    );
    if (guilds.length > GUILDS_PER_SHARD) throw new Closure(4011, 'Sharding required');

    this.identifies += 1;
    if (this.faults.invalidSessions === 'at once') {
      invalidate(socket);
      return undefined;
    }
    for (const old of this.#sessions.values()) {
      if (!old.socket && old.shard === shard) this.#sessions.delete(old.id);
    }
    const session: Session = { id: randomUUID(), shard, shards, intents, sent: [], seq: 0, socket };
    this.#sessions.set(session.id, session);
    dispatch(session, 'READY', {
      v: 10,
      user: userJson(world, BOT_ID),
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: new URL(RESUME_PATH, this.url).href,
      shard: [shard, shards],
      application: { id: BOT_ID, flags: 0 },
    });
    if (intents & INTENT.guilds) {
      for (const guild of guilds.filter(({ id }) => !this.faults.unavailable?.includes(id)))
        dispatch(session, 'GUILD_CREATE', guildCreateJson(world, guild));
    }
    if (this.faults.invalidSessions === 'when ready') setTimeout(() => invalidate(socket), 20);
    return session;
  }

  #resume(socket: WebSocket, { token, session_id, seq }: z.output<typeof resume>): Session | undefined {
    this.#authenticate(token);
    const session = this.#sessions.get(session_id);
    if (session && seq > session.seq) throw new Closure(4007, 'Invalid seq');
    if (!session || session.seq - seq > session.sent.length) {
      invalidate(socket);
      return undefined;
    }
    session.socket?.terminate();
    session.socket = socket;
    this.resumes += 1;
    for (const missed of session.sent) if (missed.seq > seq) socket.send(missed.text);
    dispatch(session, 'RESUMED', {});
    return session;
  }

  #broadcast({ name, guild, intent, data }: GatewayEvent): void {
    for (const session of this.#sessions.values()) {
      const allowed = intent === undefined || (session.intents & intent) !== 0;
      if (allowed && shardOf(guild?.id, session.shards) === session.shard) dispatch(session, name, data());
    }
  }
}

function invalidate(socket: WebSocket): void {
  socket.send(JSON.stringify({ op: 9, d: false }));
}

function dispatch(session: Session, name: string, data: object): void {
  session.seq += 1;
  const text = JSON.stringify({ op: 0, t: name, s: session.seq, d: data });
  session.sent.push({ seq: session.seq, text });
  if (session.sent.length > REPLAYABLE_EVENTS) session.sent.shift();
  session.socket?.send(text);
}
