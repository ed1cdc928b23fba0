import { expect, test } from 'vitest';
import { pick, quickRandom } from '../../src/engine/random.ts';
import { t } from '../../src/language/index.ts';
import { isOpen } from '../../src/matches/model/match.ts';
import { controlsOf, textOf } from '../../src/sandbox/index.ts';
import { DAY, HOUR } from '../../src/users/calendar.ts';
import { controlFor, playOut } from '../support/players.ts';
import { says } from '../support/says.ts';
import { openTable } from '../support/table.ts';

const SEEDS = Number(process.env.TABLE_SEEDS ?? 4);
const STEPS = 70;

const holder = (match, person) => match?.participants.findLast(({ userId }) => userId === person.id);
const isSeated = (match, person) => holder(match, person)?.presence === 'seated';
const peopleIn = (match) =>
  match.participants.filter(({ userId, presence }) => userId && presence === 'seated');
const unchanged = ({ before, after }) => before?.version === after?.version;

/** What each reply claims about the match as it now stands. */
const CLAIMS = {
  done: ({ before, after, act }) =>
    act.includes('resume')
      ? after.pause === null
      : act.includes('pause')
        ? after.pause !== null
        : act.includes('end')
          ? !isOpen(after)
          : peopleIn(after).length < peopleIn(before).length,
  'vote-counted': ({ after }) => after.votes.length > 0,
  'vote-closed': unchanged,
  'lobby-joined': ({ after, person }) => after.status === 'lobby' && isSeated(after, person),
  'lobby-left': ({ after, person }) => !isSeated(after, person),
  'lobby-computer-added': ({ before, after }) => after.participants.length === before.participants.length + 1,
  'seat-handed-over': ({ after, person }) => holder(after, person).presence === 'away',
  'computer-has-seat': ({ after, person }) => holder(after, person).presence === 'away',
  'seat-offered': ({ after }) => after.invitations.length > 0,
  'already-seated': ({ after, person }) => isSeated(after, person),
  'already-paused': ({ after }) => after.pause !== null,
  'game-is-paused': ({ after, person }) => after.pause !== null && isSeated(after, person),
  'not-paused': ({ after }) => after.pause === null,
  'nobody-left': ({ after }) =>
    peopleIn(after).length === 0 && after.participants.some(({ presence }) => presence === 'away'),
  'not-playing': ({ after, person }) => !holder(after, person),
  'host-only': (step) =>
    unchanged(step) && step.after.participants[step.after.host].userId !== step.person.id,
  'panel-stale': unchanged,
  'no-game-here': ({ after }) => !after || !isOpen(after),
  fault: () => false,
};

test.each(Array.from({ length: SEEDS }, (_, index) => index + 1))(
  'nobody can strand a table or be told a falsehood, seed %s',
  async (seed) => {
    const { club, ann, ben, cat, dev, fay, ask } = await openTable(0, { seed, faulty: true });
    const random = quickRandom(seed);
    const everyone = [ann, ben, cat, dev, fay];
    const anyone = () => pick(random, everyone);
    const stored = () => club.match().catch(() => undefined);
    const commands = () => [
      ...[
        'join',
        'join',
        'join',
        'addbot',
        'start',
        'leave',
        'reclaim',
        'pause',
        'resume',
        'nudge',
        'end',
      ].map((name) => [`game ${name}`]),
      ['game new', { game: 'door' }],
      ['game substitute', { user: anyone().id }],
      ['game replace', { player: anyone().id }],
      ['settings', { away: pick(random, ['5 days', 'off']) }],
      ['door open'],
    ];
    let claimsChecked = 0;
    await club.begin('door', [ann, ben, cat]);

    for (let count = 0; count < STEPS; count++) {
      const [person, before, kind] = [anyone(), await stored(), random.below(10)];
      const buttons = everyone.flatMap((one) =>
        one.messages(club.channel).flatMap((message) =>
          controlsOf(message)
            .filter(
              ({ custom_id }) =>
                /^(end|propose|quit|vote|keep|accept|join|addbot|begin|start|rematch|move):/.test(
                  custom_id,
                ) && custom_id.includes(before?.id),
            )
            .map(({ custom_id }) => ({ message, custom_id })),
        ),
      );
      let act = 'time';
      let reply;
      let actor = person;
      if (kind === 0) {
        await club.wait(pick(random, [HOUR, DAY, 4 * DAY, 11 * DAY]));
      } else if (kind < 5 && buttons.length > 0) {
        // Half are the newest button, and half any that was ever shown.
        const newest = buttons
          .toSorted((a, b) => Number(BigInt(a.message.id) - BigInt(b.message.id)))
          .slice(-2);
        const { message, custom_id } = pick(random, kind < 3 ? newest : buttons);
        actor = message.onlyFor ? club.sandbox.user(message.onlyFor) : person;
        act = custom_id.replace(before.id, '');
        ({ message: reply } = await actor.sendControl(message, custom_id).answer);
      } else {
        const [path, values] = pick(random, commands());
        act = path;
        reply = await ask(person, path, values);
      }
      await club.settle();
      const after = await stored();
      const where = `step ${count}: ${actor.name}, ${act}`;
      const same = !reply || before?.id === after?.id;
      for (const [id, holds] of same && reply ? Object.entries(CLAIMS) : []) {
        if (id === 'done' ? textOf(reply) !== t(id) : !says(id).test(textOf(reply))) continue;
        claimsChecked += 1;
        expect(holds({ before, after, person: actor, act }), `${where}: ${id}`).toBe(true);
      }
      if (reply && after && isOpen(after) && /`\/game end`/.test(textOf(reply)))
        expect(controlFor(await ask(actor, 'game end'), 'end'), `${where}: advised to end`).toBeDefined();

      const openPosts = club.posts().filter((post) => controlFor(post, 'vote'));
      expect(openPosts.length, `${where}: posts of open votes`).toBe(
        after && isOpen(after) ? after.votes.length : 0,
      );
      if (!after || !isOpen(after)) continue;
      const key =
        peopleIn(after).find(({ id }) => id === after.host) ??
        after.participants.find(({ presence }) => presence === 'away');
      expect(
        controlFor(await ask(club.sandbox.user(key.userId), 'game end'), 'end', '[a-z]+-alone'),
        `${where}: a way out`,
      ).toBeDefined();
    }
    expect(claimsChecked).toBeGreaterThan(5);
    expect(club.logs.filter(({ level }) => Number(level) >= 40)).toEqual([]);

    // Whatever has happened, those who are left can play the game to its end.
    if ((await stored())?.status !== 'running') return;
    for (const person of everyone) await club.say(person, 'game reclaim');
    await club.wait(3 * DAY);
    const { pause, ...match } = await club.match();
    if (pause)
      expect(await club.say(club.sandbox.user(peopleIn(match)[0].userId), 'game resume')).toBe(t('done'));
    await playOut(club);
  },
);
