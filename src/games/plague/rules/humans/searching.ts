import type { Referee } from '../../../../engine/index.ts';
import type { Event } from '../../events.ts';
import { message, t } from '../../locales/index.ts';
import { nameOf, placeName } from '../../names.ts';
import { KEYS, type FindId, type Pack, type Site } from '../../pack/index.ts';
import type { Human, State } from '../../state.ts';
import { effectOf, isEventCard } from '../finds.ts';
import { relieveGuards } from '../pace.ts';
import { estateOf } from '../setting.ts';
import { freeCellNear } from '../space.ts';
import { allSearched, unsearchedSites } from '../victory.ts';
import { addZombie, announce } from '../zombies/spawning.ts';
import { action, costText, handsFull, inTheCar, isUnhindered, type HumanVerb } from './action.ts';

function receive(pack: Pack, state: State, human: Human, find: FindId | null, referee: Referee<Event>): void {
  const { position } = state;
  if (find === null) return;
  const effect = effectOf(pack, find);
  if (!isEventCard(pack, find)) {
    human.items.push(find);
  } else if (effect.kind === 'ambush') {
    position.discards.push(find);
    const from = human.where === 'car' ? (estateOf(pack, position).car.posts[0] ?? human.at) : human.at;
    announce(pack, position, [addZombie(position, freeCellNear(pack, position, from), 'surprise')], referee);
  } else if (effect.kind === 'draw') {
    position.discards.push(find);
    for (let drawn = 0; drawn < effect.finds; drawn++) drawFind(pack, state, human, referee);
  } else {
    position.pending.push(find);
  }
}

/** The deck is never reshuffled. */
export function drawFind(pack: Pack, state: State, human: Human, referee: Referee<Event>): void {
  const find = referee.chance.draw(state.deck, 'all') ?? null;
  referee.tell({ kind: 'drew', human: human.id, find });
  receive(pack, state, human, find, referee);
}

export function search(pack: Pack): HumanVerb<Site> {
  return action(pack, {
    name: 'search',
    title: message('verb-search'),
    summary: message('verb-search.summary'),
    targets: (position, human) =>
      estateOf(pack, position)
        .sites.filter(
          ({ id, posts }) => posts.includes(human.at) && isUnhindered(human) && !human.searched.includes(id),
        )
        .slice(0, 1),
    offer(view, _, site) {
      const left = unsearchedSites(pack, view);
      const notes = [
        costText(1),
        t('offer-search.finds', { finds: view.findsLeft }),
        left.includes(site) ? t('offer-search.left', { places: left.length }) : t('offer-search.again'),
      ];
      return {
        label: t('offer-search', { place: placeName(pack, site.id) }),
        detail: notes.join('. '),
        rank: 10,
      };
    },
    apply(state, human, site, referee) {
      const { position } = state;
      const first = unsearchedSites(pack, position).includes(site);
      const find = referee.chance.draw(state.deck, 'all') ?? null;
      human.actions -= 1;
      human.searched.push(site.id);
      referee.tell({ kind: 'searched', human: human.id, site: site.id, find });
      receive(pack, state, human, find, referee);
      if (!first) return;
      relieveGuards(position, site.id);
      if (referee.chance.draw(state.hiding, 'all') === 'keys') {
        human.items.push(KEYS);
        referee.tell({ kind: 'found-keys', human: human.id });
      }
      if (allSearched(pack, position)) referee.tell({ kind: 'car-opened' });
    },
    refuse(view, human) {
      const { sites, grid } = estateOf(pack, view);
      const here = sites.find(({ posts }) => posts.includes(human.at));
      const left = sites
        .filter(({ id }) => !human.searched.includes(id))
        .map(({ id, cell }) =>
          message('the-place-at', { place: placeName(pack, id), cell: grid.name(cell) }),
        );
      const values = { who: nameOf(pack, human), count: left.length, left: { commas: left } };
      const cause = here
        ? message('refuse-searched', { ...values, place: placeName(pack, here.id) })
        : message('refuse-far-from-site', { ...values, edition: view.edition });
      return inTheCar(pack, human) ?? handsFull(pack, human) ?? cause;
    },
  });
}
