import { bestOf } from '../../../../engine/index.ts';
import { message } from '../../locales/index.ts';
import { nameOf } from '../../names.ts';
import type { FindId, Pack } from '../../pack/index.ts';
import { isEmpty } from '../../rules/combat/weapons.ts';
import { FULL_LIVES } from '../../rules/editions.ts';
import { isConscious, weaponOf } from '../../rules/figures.ts';
import { asWeapon, effectOf, isWeapon } from '../../rules/finds.ts';
import { canDrive } from '../../rules/humans/car.ts';
import { allSearched } from '../../rules/victory.ts';
import type { Human } from '../../state.ts';
import type { View } from '../../view.ts';
import type { Wish } from '../wish.ts';

/** How good a weapon is, in faces of the die. */
function quality(pack: Pack, view: View, id: FindId): number {
  const { melee = 7, gun, kicksBack } = asWeapon(pack, id);
  return (
    Math.max(7 - melee - Number(kicksBack), gun && !isEmpty(pack, view, id) ? 8 - gun.kills : 0) +
    (7 - melee) / 10
  );
}

export function* partingWishes(pack: Pack, view: View, human: Human): Generator<Wish> {
  const weapons = human.items.filter((item) => isWeapon(pack, item));
  const worse = bestOf(weapons, (id) => -quality(pack, view, id)) ?? '';
  for (const { id } of view.humans)
    yield { text: `give ${human.id} ${worse} ${id}`, why: message('why-give') };
  yield { text: `drop ${human.id} ${worse}`, why: message('why-drop') };
}

/** `wounds` are those that this human can expect where they stand. */
export function* supplyWishes(pack: Pack, view: View, human: Human, wounds: number): Generator<Wish> {
  const isDriving = human.where === 'car' && canDrive(view, human);
  const weapon = weaponOf(pack, human);
  for (const item of human.items) {
    const [effect, text] = [effectOf(pack, item), `use ${human.id} ${item}`];
    // It is drunk with the last action, since the turn would end with that.
    const isUrgent = isDriving || wounds >= human.lives || (allSearched(pack, view) && human.where !== 'car');
    if (effect.kind === 'hurry' && human.actions === 1 && isUrgent) yield { text, why: message('why-hurry') };
    if (isDriving) continue;
    if (effect.kind === 'reload' && weapon && isEmpty(pack, view, weapon))
      yield { text, why: message('why-reload') };
    if (effect.kind !== 'heal') continue;
    const patients = view.humans.filter(({ lives }) => lives <= Math.min(2, FULL_LIVES - effect.lives));
    for (const patient of patients.sort((a, b) => a.lives - b.lives)) {
      const why = message('why-heal', { who: nameOf(pack, patient), lives: patient.lives });
      yield { text: patient.id === human.id ? text : `${text} ${patient.id}`, why };
    }
  }
  for (const { id, items } of view.humans.filter((other) => !isConscious(other))) {
    for (const item of items) {
      const { kind } = effectOf(pack, item);
      const isWanted = kind === 'keys' || (!isDriving && (kind === 'heal' || (kind === 'weapon' && !weapon)));
      if (isWanted) yield { text: `take ${human.id} ${item} ${id}`, why: message('why-take') };
    }
  }
  for (const { item } of view.lying)
    if (!weapon || !isWeapon(pack, item))
      yield { text: `take ${human.id} ${item}`, why: message('why-take') };
}
