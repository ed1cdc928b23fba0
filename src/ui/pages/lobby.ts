import { playerRange } from '../../engine/setup.ts';
import { t, word } from '../../language/index.ts';
import type { LobbyView, MatchOption, MatchSummary, PlayerSummary } from '../../matches/index.ts';
import { controlId } from '../control-id.ts';
import { button, menu, row, type Button, type Row } from '../controls.ts';
import { coverOf } from '../picture-requests.ts';
import { readyRow, rulesButton } from '../posts/shared-rows.ts';
import type { Screen } from '../screen.ts';
import { asText, channelUrl, heading, lines, paragraphs, small, timeOf, titleOf } from '../text.ts';
import { daysFor, lengthOf } from './chooser.ts';

function isHouseRule({ houseRule, printed, value, choices }: MatchOption): boolean {
  return houseRule && value.id !== (printed ?? choices[0]?.id);
}

export function notableOptions({ options, rated }: LobbyView): string[] {
  return options
    .filter(({ id }) => id !== 'rated' && id !== 'seats' && (id !== 'hints' || !rated))
    .map((option) => ({ ...option, houseRule: isHouseRule(option) }))
    .filter(
      ({ id, value, choices, houseRule }) => houseRule || (id !== 'variant' && value.id !== choices[0]?.id),
    )
    .map(({ name, value, houseRule }) =>
      t('lobby-option', { name, value: asText(word(value.name)), houseRule }),
    );
}

function ratedLines({ rated }: LobbyView): string[] {
  return rated ? [t(rated === 'yes' ? 'lobby-rated' : `lobby-rated.${rated}`)] : [];
}

function paceOf({ match: { players }, waits, paceChoice }: LobbyView): string {
  const people = players.filter(({ userId }) => userId !== null).length;
  if (paceChoice) return t('lobby-pace.choice', { people: paceChoice.people });
  if (people < 2) return t('lobby-pace.alone');
  return waits === undefined ? '' : t('lobby-pace', { length: lengthOf(waits) });
}

/** In days for both, so that they can be compared at a glance. */
function paceButtons({ match, paceChoice }: LobbyView): Button[] {
  return (paceChoice?.paces ?? []).map(({ id, waits, chosen }) =>
    button(
      controlId('pace', match.id, id),
      t(`button-pace.${id}`, { days: daysFor(waits) }),
      chosen ? 'primary' : 'plain',
    ),
  );
}

export function paceNews({ options }: LobbyView): string {
  const pace = options.find(({ id }) => id === 'pace');
  return pace ? optionLines(pace) : '';
}

export function listedName({ name, host }: PlayerSummary): string {
  return host ? t('lobby-host', { name: asText(name) }) : asText(name);
}

const computersIn = ({ players }: MatchSummary): number =>
  players.filter(({ kind }) => kind === 'computer').length;
const rosterOf = ({ players }: MatchSummary): string => players.map(listedName).join(', ');

function readyLines({ match, readyCheck }: LobbyView): string[] {
  if (!readyCheck) return [];
  const { unready, fillAt } = readyCheck;
  const players = match.players.filter(({ id }) => unready.includes(id)).map(({ name }) => asText(name));
  const fills = fillAt !== null && match.players.length < match.seats;
  return [
    players.length > 0 ? t('lobby-unready', { players: { commas: players } }) : '',
    !fills
      ? ''
      : fillAt > match.updatedAt
        ? t('lobby-fills', { when: timeOf(fillAt) })
        : t('lobby-fills.now'),
  ];
}

function lobbyRows(lobby: LobbyView): Row[] {
  const { match } = lobby;
  const { id } = match;
  const join = button(controlId('join', id), t('button-join'), 'primary');
  const about = [button(controlId('options', id), t('button-options')), rulesButton(match)];
  if (lobby.readyCheck?.unready.length)
    return [readyRow(match), row(match.players.length < match.seats && join, ...about)];
  return [
    ...(lobby.paceChoice ? [row(...paceButtons(lobby))] : []),
    row(
      match.guildId !== null && join,
      button(controlId('leave', id), t('button-leave')),
      button(controlId('addbot', id, computersIn(match)), t('button-add-computer')),
    ),
    row(button(controlId('start', id), t('button-start'), 'go'), ...about),
  ];
}

export function lobbyScreen(lobby: LobbyView): Screen {
  const { match } = lobby;
  const { game, variant } = match;
  const title = heading(titleOf(match));
  const notable = [...notableOptions(lobby), ...ratedLines(lobby)];
  const players = rosterOf(match);
  if (match.started) return { content: lines(title, t('lobby-started', { players }), ...notable.map(small)) };
  if (match.status !== 'lobby') return { content: lines(title, t('lobby-gone')) };
  const picture = coverOf(game);
  const usual = variant === game.variants[0];
  const onCover = usual && picture !== undefined;
  const about = lines(
    word(usual ? game.tagline : variant.summary),
    t('lobby-for', { range: playerRange(variant) }),
  );
  const pace = paceOf(lobby);
  return {
    content: paragraphs(
      lines(title, !onCover && about),
      lines(
        t('lobby-players', { count: match.players.length, most: match.seats, players }),
        ...readyLines(lobby),
        ...notable,
      ),
      pace && small(pace),
    ),
    picture,
    rows: lobbyRows(lobby),
  };
}

/** The host's private copy of the lobby's main buttons. */
export function hostScreen(match: MatchSummary, news: string): Screen {
  const { id } = match;
  const [{ min }, max] = [match.variant.players, match.seats];
  const count = match.players.length;
  const next = [
    count < min ? t('host-needs', { count: min - count }) : t('host-ready'),
    ...(match.guildId === null || count >= max
      ? []
      : [t(match.byInvitation ? 'host-invite-only' : 'host-invite')]),
  ];
  return {
    content: lines(news, t('host-players', { players: rosterOf(match) }), next.join(' ')),
    rows: [
      row(
        button(controlId('begin', id), t('button-start'), 'go', count < min),
        button(controlId('seatbot', id, computersIn(match)), t('button-add-computer'), 'plain', count >= max),
      ),
    ],
  };
}

export function threadScreen(match: MatchSummary): Screen {
  return {
    content: t('lobby-opened.thread', { game: match.game.name, channel: match.channelId }),
    rows: [row({ url: channelUrl(match), label: t('button-go-to-thread') })],
  };
}

export function changeableOptions({ match, options }: LobbyView): MatchOption[] {
  return options.filter(({ lasting, unlisted }) => !unlisted && (lasting || match.status === 'lobby'));
}

function valueLine({ name, value }: MatchOption): string {
  return t('options.value', { name, value: asText(word(value.name)) });
}

function optionLines(option: MatchOption): string {
  const { summary, houseRule, printed, choices } = option;
  const asPrinted = choices.find(({ id }) => id === printed);
  const note = asPrinted
    ? t('options.house-rule-unless', { printed: asPrinted.name })
    : t('options.house-rule');
  const about = [word(summary).replace(/\.?$/, '.'), ...(houseRule ? [note] : [])];
  return lines(valueLine(option), small(about.join(' ')));
}

/** With `openId`, that option's values are on offer too. */
export function optionsScreen(lobby: LobbyView, openId?: string): Screen {
  const { match } = lobby;
  const changeable = changeableOptions(lobby);
  const inLobby = match.status === 'lobby';
  const open = lobby.options.find(({ id, lasting }) => id === openId && (lasting || inLobby));
  const shown = lobby.options.filter(
    (option) =>
      (!option.unlisted && !option.folded) || option === open || option.value.id !== option.choices[0]?.id,
  );
  const guests = match.players.flatMap(({ userId, name, host }) =>
    inLobby && userId !== null && !host ? [{ value: userId, label: name }] : [],
  );
  // No value is preselected: Discord would show it in place of the words that name the option.
  const values = open?.choices.map(({ id, name, summary }) => ({
    value: id,
    label: word(name),
    description: summary && word(summary),
  }));
  return {
    content: lines(
      heading(t('options')),
      ...shown.map((one) => (one.folded && one !== open ? valueLine(one) : optionLines(one))),
    ),
    rows: [
      menu(
        controlId('setting', match.id),
        t('options.menu'),
        changeable.map(({ id, name }) => ({ value: id, label: word(name), chosen: id === open?.id })),
      ),
      ...(open && values
        ? [menu(controlId('set', match.id, open.id), t('options.set', { name: open.name }), values)]
        : []),
      ...(guests.length > 0 && !open
        ? [menu(controlId('remove', match.id), t('options.remove'), guests)]
        : []),
      row(
        inLobby && button(controlId('begin', match.id), t('button-start'), 'go'),
        inLobby &&
          computersIn(match) > 0 &&
          button(controlId('dropbot', match.id, computersIn(match)), t('button-remove-computer')),
      ),
    ],
  };
}
