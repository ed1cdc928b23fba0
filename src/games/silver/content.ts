import { at, type Setup } from '../../engine/index.ts';
import type { Event } from './events.ts';
import { EXITS, type Pack } from './pack/index.ts';

// What `simulate --uses` counts.

const ENDINGS = ['nobody-left', 'bombed', 'no-exit'] as const;

export function contentOf(pack: Pack, { variant }: Setup): string[] {
  const { cast = pack.characters.ids, special, fever } = pack.missions.get(variant);
  const escorts = special !== undefined && pack.specials.get(special).person;
  const kinds = {
    character: cast,
    building: pack.city.buildings.map(({ key }) => key),
    indoor: pack.indoor.map(({ id }) => id),
    looting: pack.looting.map(({ id }) => id),
    event: pack.events.ids,
    token: pack.tokens.ids,
    weapon: pack.profiles.ids,
    exit: EXITS,
    ending: [...ENDINGS, ...(escorts ? ['escort-lost'] : []), ...(fever ? ['fever'] : [])],
  };
  return Object.entries(kinds).flatMap(([kind, ids]) => ids.map((id) => `${kind} ${id}`));
}

function usesOf({ city, indoor, looting }: Pack, event: Event): string[] {
  switch (event.kind) {
    case 'picked':
      return [`character ${event.character}`];
    case 'opened': {
      const building = `building ${at(city.buildings, at(city.doors, event.door).building).key}`;
      return event.card === null ? [building] : [building, `indoor ${at(indoor, event.card).id}`];
    }
    case 'looted':
      return [`looting ${at(looting, event.card).id}`];
    case 'event':
      return event.result === 'applied' ? [`event ${event.card}`] : [];
    case 'site-revealed':
      return [`token ${event.token}`];
    case 'attacked':
      return event.weapon === 'teeth' ? [] : [`weapon ${event.weapon}`];
    case 'fled':
      return [`exit ${event.exit}`];
    case 'ended':
      return [`ending ${event.ending}`];
    default:
      return [];
  }
}

export function usedIn(pack: Pack, events: readonly Event[]): string[] {
  return events.flatMap((event) => usesOf(pack, event));
}
