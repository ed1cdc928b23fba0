import { word } from '../../language/index.ts';
import { counted, type Game } from '../../engine/index.ts';
import { playerRange, setupFor } from '../../engine/setup.ts';
import { likelySetup, variantAt } from '../../matches/lobby/lobby.ts';
import { asText, nameOf } from '../../matches/model/names.ts';
import { settingsOf } from '../../matches/lobby/options.ts';
import { people, seated } from '../../matches/model/participants.ts';
import type { Illustration } from '../../matches/views/board.ts';
import type { Match } from '../../matches/model/match.ts';
import { controlId } from '../control-id.ts';
import { button, COLOUR, LIMIT, lines, menu, packed, paragraphs, row, type Screen } from '../screen.ts';

/** Friends who look in twice a day keep a game waiting about six hours each time. */
const WAITS_PER_DAY = 4;

function lengthOf(waits: number): string {
  const days = Math.max(1, Math.round(waits / WAITS_PER_DAY));
  return `about ${days < 14 ? counted(days, 'day') : counted(Math.round(days / 7), 'week')}`;
}

function coverOf(game: Game): Illustration {
  return { order: { game: game.id, scene: 'cover' }, caption: `${word(game.name)}: ${word(game.tagline)}` };
}

export function titleOf(match: Match): string {
  const { name, variants } = match.game;
  return match.variant === variants[0].id ? word(name) : `${word(name)}: ${word(variantAt(match).name)}`;
}

export function chooserScreen(games: readonly Game[], thread: boolean): Screen {
  const buttons = games.map(({ id, name }) =>
    button(controlId('new', id, Number(thread)), word(name), 'primary'),
  );
  return {
    content:
      '### Choose a game\nNobody needs to know the rules: I keep them, and show each player their choices.',
    cards: games.map((game) => {
      const [variant] = game.variants;
      const players = Math.min(3, variant.players.max);
      const length = game.crew
        ? 'one sitting alone, or weeks in turns'
        : `${lengthOf(game.waits?.(setupFor(game, variant.id, players)) ?? 0)} for ${players}`;
      return {
        title: word(game.name),
        description: `${word(game.tagline)}\n-# ${word(playerRange(variant))} · ${length}`,
        color: COLOUR.blood,
        illustration: coverOf(game),
      };
    }),
    rows: packed(buttons, LIMIT.rows),
  };
}

function changedSettings(match: Match): string[] {
  return settingsOf(match)
    .filter(({ id, value, choices }) => id !== 'variant' && value.id !== choices[0]?.id)
    .map(
      ({ name, value, houseRule }) =>
        `${word(name)}: ${asText(word(value.name))}${houseRule ? ' (house rule)' : ''}`,
    );
}

function paceOf(match: Match): string {
  const persons = people(match).length;
  if (persons < 2) return 'Alone or against computers it takes one sitting.';
  const waits = ((match.game.waits?.(likelySetup(match)) ?? 0) * persons) / seated(match).length;
  return `With these players it should take ${lengthOf(waits)}, if each looks in twice a day.`;
}

function roster(match: Match): string {
  return seated(match)
    .map((one) => `${nameOf(one)}${one.id === match.host ? ' (host)' : ''}`)
    .join(', ');
}

export function lobbyScreen(match: Match): Screen {
  const { id, game } = match;
  const heading = `### ${titleOf(match)}`;
  const changed = changedSettings(match);
  if (match.play)
    return { content: lines(heading, `Players: ${roster(match)}`, ...changed.map((line) => `-# ${line}`)) };
  if (match.status !== 'lobby')
    return { content: lines(heading, 'This lobby has closed. `/game new` opens another.') };
  const variant = variantAt(match);
  const shared = match.guildId !== null;
  return {
    content: paragraphs(
      lines(heading, word(variant === game.variants[0] ? game.tagline : variant.summary)),
      lines(`**Players (${seated(match).length} of ${variant.players.max}):** ${roster(match)}`, ...changed),
      `-# For ${word(playerRange(variant))}. ${paceOf(match)}`,
    ),
    picture: coverOf(game),
    rows: [
      row(
        shared && button(controlId('join', id), 'Join', 'primary'),
        button(controlId('leave', id), 'Leave'),
        button(controlId('addbot', id), 'Add computer'),
      ),
      row(
        button(controlId('start', id), 'Start', 'go'),
        button(controlId('options', id), 'Options'),
        button(controlId('rules', game.id), 'Rules'),
      ),
    ],
  };
}

/** The host's private copy of the lobby's main buttons. */
export function hostScreen(match: Match, news: string): Screen {
  const { id } = match;
  const { min, max } = variantAt(match).players;
  const count = seated(match).length;
  const invitation = match.guildId === null || count >= max ? '' : ' Friends can press Join in the lobby.';
  const next =
    count < min
      ? `It needs ${counted(min - count, 'more player')}.${invitation}`
      : `Press Start when everyone is in.${invitation}`;
  return {
    content: lines(news, `**Players:** ${roster(match)}`, next),
    rows: [
      row(
        button(controlId('begin', id), 'Start', 'go', count < min),
        button(controlId('seatbot', id), 'Add computer', 'plain', count >= max),
      ),
    ],
  };
}

/** With `openId`, that setting's values are on offer too. */
export function optionsScreen(match: Match, openId?: string): Screen {
  const settings = settingsOf(match);
  const changeable = settings.filter(({ lasting }) => lasting || match.status === 'lobby');
  const open = changeable.find(({ id }) => id === openId);
  const computers = match.status === 'lobby' && seated(match).some(({ kind }) => kind === 'computer');
  // No value is preselected: Discord would show it in place of the words that name the option.
  const values = open?.choices.map(({ id, name, summary }) => ({
    value: id,
    label: word(name),
    description: summary && word(summary),
  }));
  return {
    content: lines(
      '### Options',
      ...settings.map(
        ({ name, value, summary, houseRule }) =>
          `**${word(name)}:** ${asText(word(value.name))}\n-# ${word(summary).replace(/\.?$/, '.')}${houseRule ? ' Changing it is a house rule.' : ''}`,
      ),
    ),
    rows: [
      menu(
        controlId('setting', match.id),
        'Change an option (host only)',
        changeable.map(({ id, name }) => ({ value: id, label: word(name), default: id === open?.id })),
      ),
      ...(open && values
        ? [menu(controlId('set', match.id, open.id), `Set ${word(open.name)} to…`, values)]
        : []),
      row(
        match.status === 'lobby' && button(controlId('begin', match.id), 'Start', 'go'),
        computers && button(controlId('dropbot', match.id), 'Remove a computer'),
      ),
    ],
  };
}
