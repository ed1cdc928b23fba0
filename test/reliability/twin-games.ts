import { isDeepStrictEqual } from 'node:util';
import { hears } from '../../src/engine/seat.ts';
import type { Game } from '../../src/engine/index.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { play } from '../../src/engine/play.ts';
import { pick, quickRandom, secureRandom, type Random } from '../../src/engine/random.ts';
import { people, type Person } from '../../src/matches/model/participants.ts';
import { stateOf } from '../../src/matches/model/saves.ts';
import type { Match } from '../../src/matches/model/match.ts';
import type { Club } from '../support/club.ts';
import { twinOf } from '../../src/contract/index.ts';
import { bareServices, nextMove, playOn } from '../support/without-discord.ts';

interface Pair {
  viewer: Person;
  mover: Person;
  /** Two states that the viewer cannot tell apart, each with the move to make in it. */
  worlds: { state: unknown; text: string }[];
}

/** A twin of this position, if the next move sends messages and reveals nothing to the viewer in either. */
function pairAt(match: Match, random: Random): Pair | undefined {
  const { game } = match;
  const viewer = pick(random, people(match));
  const { person: mover, text } = nextMove(match, random);
  const state = stateOf(match);
  const twin = twinOf(game, state, viewer.seat, random);
  const moves = legalMoves(game, twin, mover.seat);
  const same = moves.find((move) => move.text === text) ?? moves.find(({ verb }) => text.startsWith(verb));
  if (!same || isDeepStrictEqual(state, twin)) return undefined;
  const worlds = [
    { state, text },
    { state: twin, text: same.text },
  ];
  const suits = worlds.every((world) => {
    const dice = secureRandom(match.play.seed, match.play.counter);
    const played = play(game, world.state, { seat: mover.seat, text: world.text, random: dice });
    if (!played.ok) return false;
    const { state: after, looks, undoable } = played.step;
    return !undoable && !game.outcome(after) && !looks.some((audience) => hears(viewer.seat, audience));
  });
  return suits ? { viewer, mover, worlds } : undefined;
}

/** Every request that reaches the viewer or the channel, in each world, from the same stored table. */
async function wiresOf(club: Club, match: Match, { viewer, mover, worlds }: Pair) {
  const { sandbox } = club;
  const { id: matchId, channelId: channel } = match;
  const reader = sandbox.user(viewer.userId);
  const db = club.db();
  const [{ record }, users] = await db.read((tx) =>
    Promise.all([tx.match.findUniqueOrThrow({ where: { id: matchId } }), tx.user.findMany()]),
  );
  const wires = [];
  // The true world goes last, so that the game can go on from it.
  for (const { state, text } of worlds.toReversed()) {
    await db.write(async (tx) => {
      await tx.job.deleteMany();
      await tx.user.deleteMany();
      await tx.user.createMany({ data: users });
      await tx.move.deleteMany({ where: { matchId, number: { gt: match.play.moves } } });
      await tx.match.update({ where: { id: matchId }, data: { record, state: JSON.stringify(state) } });
    });
    const from = sandbox.requests.length;
    await reader.autocomplete(channel, 'play', 'move');
    await reader.command(channel, 'play', { move: `${text.split(' ')[0]} zz9` });
    for (const path of ['hint', 'hand', 'board']) await reader.command(channel, path);
    await reader.command(channel, 'board', { text: true });
    await club.say(sandbox.user(mover.userId), 'play', { move: text }, channel);
    for (const path of ['play', 'log']) await club.say(reader, path, {}, channel);

    const shown = sandbox.requests.slice(from).map(({ route, channelId, userId, body, files }) => ({
      to: userId ?? channelId,
      request: { route, body: { ...(body as object), nonce: undefined }, files },
    }));
    wires.push([reader.id, reader.dm, channel].map((place) => shown.filter(({ to }) => to === place)));
  }
  return wires;
}

/** Parks the jobs of the moves that lead to a position, or the bot could be sending them while a wire is read. */
async function unannounced<T>(club: Club, work: () => Promise<T>): Promise<T> {
  const run = (sql: string) => club.db().write((tx) => tx.$executeRawUnsafe(sql));
  await run(
    'CREATE TEMP TRIGGER park AFTER INSERT ON Job BEGIN UPDATE Job SET dueAt = NULL WHERE id = new.id; END',
  );
  const result = await work();
  await run('DROP TRIGGER park');
  return result;
}

/** Gives the two wires at each of a few positions of one game. */
export async function twinGames(
  club: Club,
  game: Game,
  variant: Game['variants'][number],
  positions: number,
) {
  const channel = club.sandbox.server.addChannel(variant.id);
  const { min, max } = variant.players;
  await club.begin(game.id, club.people.slice(0, Math.max(min, Math.min(3, max))), {
    channel,
    variant: variant.id,
  });
  // Its clock is a moment ahead, so that no notice falls due for the moves that lead to each position.
  const services = bareServices(club.db(), [game], club.now() + 1);
  const random = quickRandom(7);
  const pairs = [];
  let match = await club.match(channel);
  while (match.status === 'running' && pairs.length < positions) {
    const pair = pairAt(match, random);
    if (pair) pairs.push(await wiresOf(club, match, pair));
    match = await unannounced(club, () => playOn(services, match.id, random, pair ? 5 : 1));
  }
  return pairs;
}
