import type { Referee } from '../../../../engine/index.ts';
import type { Site } from '../../components/estate.ts';
import { isEventCard, type FindId } from '../../components/finds.ts';
import type { Event } from '../../events.ts';
import { message, t } from '../../locales/index.ts';
import { nameOf, placeName } from '../../names.ts';
import type { Human, State } from '../../state.ts';
import { estateOf } from '../figures.ts';
import { freeCellNear } from '../space.ts';
import { allSearched, unsearchedSites } from '../victory.ts';
import { addZombie, announce } from '../zombies/spawning.ts';
import { action, costText, handsFull, inTheCar, isUnhindered } from './action.ts';

function receive(state: State, human: Human, find: FindId | null, referee: Referee<Event>): void {
  const { position } = state;
  if (find === null) return;
  if (!isEventCard(find)) {
    human.items.push(find);
  } else if (find === 'surprise') {
    position.discards.push(find);
    const from = human.where === 'car' ? (estateOf(position).car.posts[0] ?? human.at) : human.at;
    announce(position, [addZombie(position, freeCellNear(position, from), 'surprise')], referee);
  } else if (find === 'eureka') {
    position.discards.push(find);
    drawFind(state, human, referee);
    drawFind(state, human, referee);
  } else {
    position.pending.push(find);
  }
}

/** The deck is never reshuffled. */
export function drawFind(state: State, human: Human, referee: Referee<Event>): void {
  const find = referee.chance.draw(state.deck, 'all') ?? null;
  referee.tell({ kind: 'drew', human: human.id, find });
  receive(state, human, find, referee);
}

export const search = action<Site>({
  name: 'search',
  title: message('verb-search'),
  summary: message('verb-search.summary'),
  targets: (position, human) =>
    estateOf(position)
      .sites.filter(
        ({ id, posts }) => posts.includes(human.at) && isUnhindered(human) && !human.searched.includes(id),
      )
      .slice(0, 1),
  offer(view, _, site) {
    const left = unsearchedSites(view);
    const notes = [
      costText(1),
      t('offer-search.finds', { finds: view.findsLeft }),
      left.includes(site) ? t('offer-search.left', { places: left.length }) : t('offer-search.again'),
    ];
    return {
      label: t('offer-search', { place: placeName(site.id) }),
      detail: notes.join('. '),
      rank: 10,
    };
  },
  apply(state, human, site, referee) {
    const { position } = state;
    const first = unsearchedSites(position).includes(site);
    const find = referee.chance.draw(state.deck, 'all') ?? null;
    human.actions -= 1;
    human.searched.push(site.id);
    referee.tell({ kind: 'searched', human: human.id, site: site.id, find });
    receive(state, human, find, referee);
    if (!first) return;
    if (referee.chance.draw(state.hiding, 'all') === 'keys') {
      human.items.push('keys');
      referee.tell({ kind: 'found-keys', human: human.id });
    }
    if (allSearched(position)) referee.tell({ kind: 'car-opened' });
  },
  refuse(view, human) {
    const { sites, grid } = estateOf(view);
    const here = sites.find(({ posts }) => posts.includes(human.at));
    const left = sites
      .filter(({ id }) => !human.searched.includes(id))
      .map(({ id, cell }) => message('the-place-at', { place: placeName(id), cell: grid.name(cell) }));
    const values = { who: nameOf(human), count: left.length, left: { commas: left } };
    const cause = here
      ? message('refuse-searched', { ...values, place: placeName(here.id) })
      : message('refuse-far-from-site', { ...values, edition: view.edition });
    return inTheCar(human) ?? handsFull(human) ?? cause;
  },
});
