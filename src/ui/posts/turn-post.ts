import { listOf } from '../../engine/index.ts';
import { seedHashOf } from '../../matches/history/export.ts';
import type { JobOf } from '../../matches/outbox/jobs.ts';
import { nameOf, withNames } from '../../matches/model/names.ts';
import { seated } from '../../matches/model/participants.ts';
import type { PrivateSight, PublicSight } from '../../matches/views/board.ts';
import type { Match } from '../../matches/model/match.ts';
import { controlId } from '../control-id.ts';
import {
  button,
  channelUrl,
  COLOUR,
  LIMIT,
  lines,
  link,
  paragraphs,
  row,
  tailOf,
  type Row,
  type Screen,
} from '../screen.ts';
import { titleOf } from '../pages/lobby.ts';

type Post = Pick<JobOf<'post'>, 'next' | 'mention'> & Partial<JobOf<'post'>>;

function userIdsOf(match: Match, participants: readonly number[]): string[] {
  return seated(match).flatMap(({ id, userId }) =>
    userId !== null && participants.includes(id) ? [userId] : [],
  );
}

/** The same on every post and for every reader, so they never go stale and give nothing away. */
export function playRow({ id, game }: Match): Row {
  return row(
    button(controlId('play', id), 'Play', 'primary'),
    button(controlId('hand', id), 'My cards'),
    button(controlId('rules', game.id), 'Rules'),
  );
}

export function afterRow({ id }: Match): Row {
  return row(
    button(controlId('rematch', id), 'Rematch', 'primary'),
    button(controlId('replay', id), 'Replay'),
  );
}

export function waitingLines(match: Match, { next, mention }: Post): string {
  const tasks = new Map<string, string[]>();
  for (const { participant, question } of next) {
    const one = match.participants[participant];
    if (!one) continue;
    const [userId] = mention.includes(participant) ? userIdsOf(match, [participant]) : [];
    const task = match.game.wording.task(question);
    tasks.set(task, [...(tasks.get(task) ?? []), userId ? `<@${userId}>` : `**${nameOf(one)}**`]);
  }
  return lines(...[...tasks].map(([task, who]) => `Next: ${listOf(who)} ${task}.`));
}

export function waitingNow(match: Match): Post['next'] {
  return seated(match).flatMap(({ id, wait }) =>
    wait ? [{ participant: id, question: wait.question }] : [],
  );
}

/** A story too long to stand above the picture goes in a card beneath it. */
export function storyScreen(sight: PublicSight, head: string, foot: string): Screen {
  const story = sight.story.join('\n');
  const whole = paragraphs(lines(head, story), foot);
  const shared = { picture: sight.picture, withoutPicture: () => sight.text };
  if (whole.length <= LIMIT.content) return { ...shared, content: whole };
  return {
    ...shared,
    content: lines(head, foot),
    cards: [{ description: tailOf(sight.story, 4000), color: COLOUR.ash }],
  };
}

export function postScreen(match: Match, sight: PublicSight, post: Post): Screen {
  if (sight.ending !== undefined) {
    return {
      ...storyScreen(sight, `### ${titleOf(match)}`, `## Game over\n${sight.ending}`),
      rows: [afterRow(match)],
    };
  }
  const opening = post.from === 0;
  const late = (post.timedOut ?? []).flatMap((id) => match.participants[id] ?? []).map(nameOf);
  const foot = lines(
    late.length > 0 && `-# The deadline passed, so the computer moved for ${listOf(late)}.`,
    `**${sight.heading}** · ${waitingLines(match, post)}`,
    opening && `-# Ignore this unless you want to check the dice after the game: ${seedHashOf(match)}`,
  );
  const mention = userIdsOf(match, post.mention);
  // In a DM the panel comes next, with the same buttons.
  const panelFollows = match.guildId === null && post.kind === 'post';
  return {
    ...storyScreen(sight, opening ? `### ${titleOf(match)} begins` : '', foot),
    rows: panelFollows ? [] : [playRow(match)],
    mention,
    silent: mention.length === 0,
  };
}

export function noteScreen(match: Match, { text, mention, button: action }: JobOf<'note'>): Screen {
  const { id } = match;
  const invited =
    action?.kind === 'accept' &&
    match.invitations.find(({ participant }) => participant === action.participant);
  const userIds = invited ? [invited.userId] : userIdsOf(match, mention);
  const controls = (): Row[] => {
    switch (action?.kind) {
      case undefined:
        return [];
      case 'play':
        return [playRow(match)];
      case 'rematch':
        return [afterRow(match)];
      case 'vote':
        return [row(button(controlId('vote', id, action.motion), 'Agree', 'primary'))];
      case 'accept':
        return [row(button(controlId('accept', id, action.participant), 'Take the seat', 'go'))];
    }
  };
  return {
    content: [...userIds.map((userId) => `<@${userId}>`), withNames(match, text)].join(' '),
    rows: controls(),
    mention: userIds,
    silent: userIds.length === 0,
  };
}

function dmScreen(match: Match, text: string): Screen {
  const { id } = match;
  return {
    content: lines(`-# ${titleOf(match)} in <#${match.channelId}>`, text),
    rows: [
      row(
        button(controlId('play', id), 'Play', 'primary'),
        button(controlId('hand', id), 'My cards'),
        link(channelUrl(match), 'Go to the game'),
      ),
    ],
  };
}

export function letterScreen(match: Match, { text, picture }: PrivateSight): Screen {
  return { ...dmScreen(match, text), picture };
}

export function whisperScreen(match: Match, text: string): Screen {
  return dmScreen(match, withNames(match, text));
}
