import { word, type CardList, type ListedCard } from '../../../engine/index.ts';
import { COLOUR } from '../../../render/index.ts';
import type { LootId, Pack } from '../pack/index.ts';
import { gearPower } from '../wording/cards.ts';
import { ICON, lootFace, survivorFace, zombieFace } from './parts/card-faces.ts';

function counted(
  deck: Pack['survivor' | 'zombie' | 'loot'],
  id: string,
): Pick<ListedCard, 'id' | 'name' | 'count'> {
  const { name, copies } = deck.card(id);
  return { id, name: word(name), count: copies };
}

function lootCard(pack: Pack, id: LootId): ListedCard {
  const gear = pack.gear.find((one) => one.id === id);
  return { ...lootFace(pack, id, 1), ...counted(pack.loot, id), text: gear && word(gearPower(gear)) };
}

export function cardLists(pack: Pack): CardList[] {
  const { survivor, zombie, loot, fightCards } = pack;
  return [
    {
      key: 'survivorCards',
      cards: survivor.ids.map((id) => ({ ...survivorFace(pack, id), ...counted(survivor, id) })),
    },
    {
      key: 'zombieCards',
      cards: zombie.ids.map((id) => ({ ...zombieFace(pack, id), ...counted(zombie, id) })),
    },
    { key: 'lootCards', cards: loot.ids.map((id) => lootCard(pack, id)) },
    {
      key: 'fightCards',
      cards: fightCards.map(({ name, number, copies }) => ({
        name: word(name),
        count: copies,
        icon: ICON.weapon,
        colour: COLOUR.rust,
        stats: [{ icon: ICON.weapon, value: String(number) }],
      })),
    },
  ];
}
