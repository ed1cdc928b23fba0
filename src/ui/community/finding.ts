import {
  PACES,
  WAITS,
  type AdvertPage,
  type AdvertQuery,
  type Queued,
  type WishView,
} from '../../community/index.ts';
import { t, word } from '../../language/index.ts';
import { durationMessage, HOUR, type Listing, type MatchSummary } from '../../matches/index.ts';
import { controlId } from '../control-id.ts';
import { button, menu, row, type Button, type Row } from '../controls.ts';
import { COLOUR, LIMIT, type Screen } from '../screen.ts';
import { asText, channelUrl, heading, lines, small, timeOf, titleOf } from '../text.ts';

export const linkTo = (match: MatchSummary): string => `[${titleOf(match)}](${channelUrl(match)})`;

export const hostOf = ({ players }: MatchSummary): string =>
  asText(players.find(({ host }) => host)?.name ?? t('someone'));

const isIn = ({ players }: MatchSummary, userId?: string): boolean =>
  players.some((one) => one.userId === userId);

function advertLines({ match, pace, deadline, rated }: Listing, number: number): string {
  const { players, seats } = match;
  const facts = { number, game: linkTo(match), host: hostOf(match), count: players.length, seats };
  const terms = [
    pace && t('find-terms.pace', { pace }),
    deadline !== null && t('find-terms.deadline', { deadline: durationMessage(deadline) }),
    rated && t('find-terms.rated'),
  ].filter(Boolean);
  return lines(
    t(match.advert === 'seat' ? 'find-advert.seat' : 'find-advert', facts),
    terms.length > 0 && small(terms.join(' · ')),
  );
}

function advertsScreen({ listings }: AdvertPage, last: Row, readerId?: string): Screen {
  const joins = listings.map(({ match }, index) =>
    button(
      controlId('enter', match.id),
      t('find-join', { number: index + 1 }),
      'primary',
      isIn(match, readerId),
    ),
  );
  const description = lines(...listings.map((one, index) => advertLines(one, index + 1))) || t('find.none');
  return { cards: [{ title: t('find'), description, colour: COLOUR.amber }], rows: [row(...joins), last] };
}

const queueButton = (game?: string): Button => button(controlId('wish', game), t('find-queue'), 'go');

/** Its readers may see different channels, so More starts each of them on a list of their own. */
export function boardScreen(page: AdvertPage): Screen {
  return advertsScreen(
    page,
    row(queueButton(), page.next !== undefined && button(controlId('find'), t('find-more'))),
  );
}

export function findScreen(
  page: AdvertPage,
  { from, game }: AdvertQuery,
  readerId: string,
  queued?: Queued,
): Screen {
  const last = row(
    queued ? button(controlId('unqueue'), t('queue-leave')) : queueButton(game),
    from > 0 && button(controlId('find', game, 0), t('button-first')),
    page.next !== undefined && button(controlId('find', game, page.next), t('button-next')),
  );
  const content = queued && t('find.queued', { game: queued.game.name });
  return { ...advertsScreen(page, last, readerId), content };
}

export function enteredScreen(match: MatchSummary): Screen {
  const values = { game: match.game.name, channel: match.channelId };
  return {
    content: t(match.started ? 'find-entered.playing' : 'find-entered', values),
    rows: [
      row(match.started && button(controlId('play', match.id), t('button-play'), 'primary'), {
        url: channelUrl(match),
        label: t('button-go-to-game'),
      }),
    ],
  };
}

/** Every control carries all that has been chosen, so nothing is stored until they join. */
export function wishScreen(wish: WishView): Screen {
  const { game, pace, players, wait, others } = wish;
  const chosen = [game.id, pace, players, wait] as const;
  const menuOf = (
    field: string,
    now: string | number,
    entries: readonly [string | number, string, string?][],
  ): Row =>
    menu(
      controlId('wish', ...chosen, field),
      t('queue-wish.menu'),
      entries.slice(0, LIMIT.choices).map(([value, label, description]) => ({
        value: String(value),
        label,
        description,
        chosen: value === now,
      })),
    );
  return {
    content: lines(heading(t('find-queue')), t('queue-wish'), t('queue-others', { count: others })),
    rows: [
      menuOf(
        'game',
        game.id,
        wish.games.map(({ game: { id, name }, waiting }) => [
          id,
          word(name),
          t('queue-wish.waiting', { count: waiting }),
        ]),
      ),
      menuOf(
        'pace',
        pace,
        PACES.map((id) => [id, t(`queue-pace.${id}`), t(`queue-pace.${id}-about`)]),
      ),
      menuOf(
        'players',
        players,
        wish.sizes.map((count) => [count, t('queue-wish.players', { count })]),
      ),
      menuOf(
        'wait',
        wait,
        WAITS.map((hours) => [
          hours,
          hours === 0
            ? t('queue-wish.people-only')
            : t('queue-wish.wait', { wait: durationMessage(hours * HOUR) }),
        ]),
      ),
      row(
        button(controlId('queue', ...chosen), t('queue-join'), 'go'),
        button(controlId('find'), t('button-back')),
      ),
    ],
  };
}

export function queuedScreen({ game, players, others, channelId, fillAt, lapsesAt }: Queued): Screen {
  return {
    content: lines(
      t('queue-joined', { game: game.name, players, channel: channelId }),
      t('queue-others', { count: others }),
      fillAt === undefined
        ? t('queue-joined.lapses', { when: timeOf(lapsesAt) })
        : t('queue-joined.fills', { when: timeOf(fillAt) }),
    ),
    rows: [row(button(controlId('unqueue'), t('queue-leave')))],
  };
}
