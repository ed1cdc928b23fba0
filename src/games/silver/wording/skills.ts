import { word, type Message, type Text } from '../../../engine/index.ts';
import { message, t } from '../locales/index.ts';
import type { CharacterId, Skill } from '../pack/index.ts';
import { itemName, itemsText } from './names.ts';
import type { Pack } from '../pack/index.ts';

function skillWords(pack: Pack, skill: Skill, form: 'skill' | 'pitch'): Message {
  switch (skill.kind) {
    case 'fly':
      return message(`${form}-fly`);
    case 'treat':
      return form === 'skill'
        ? message('skill-treat', { self: skill.self, others: skill.others })
        : message('pitch-treat');
    case 'wreck':
      return form === 'skill' ? message('skill-wreck', { cost: skill.cost }) : message('pitch-wreck');
    case 'scavenge':
      return message('skill-scavenge', { count: skill.cards });
    case 'brawl': {
      const silent = pack.profiles.all.filter(({ dry }) => dry === 0).toReversed();
      return message('skill-brawl', {
        bonus: skill.bonus,
        weapons: { or: silent.map(({ id }) => itemName(pack, id)) },
      });
    }
    case 'cheer':
      return message(`${form}-cheer`, { range: skill.range, stamina: skill.stamina });
  }
}

/** What is true of the character all game. */
export function skillText(pack: Pack, character: CharacterId): Text {
  const { about, skill } = pack.characters.get(character);
  return about ?? (skill ? skillWords(pack, skill, 'skill') : message('skill-none'));
}

/** A line for choosing by. */
export function pitchOf(pack: Pack, character: CharacterId): string {
  const { gear, skill } = pack.characters.get(character);
  const armed = gear.length > 0 ? t('pitch-gear', { items: itemsText(pack, gear) }) : undefined;
  const able = skill && word(skillWords(pack, skill, 'pitch'));
  return armed && able
    ? t('pitch-both', { armed, able })
    : (armed ?? able ?? word(skillText(pack, character)));
}
