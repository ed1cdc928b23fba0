import type { Message, Names, Text } from '../../../../engine/index.ts';
import type { Event, EventOf, Mauling } from '../../events.ts';
import { t } from '../../locales/index.ts';
import { findName, nameOf, placeName, zombieName } from '../../names.ts';
import type { FindId } from '../../pack/index.ts';
import { CROWD_TO_BREAK } from '../../rules/editions.ts';
import { asSupply } from '../../rules/finds.ts';
import { cardText } from '../cards.ts';
import type { Pack } from '../../pack/index.ts';

function found(pack: Pack, find: FindId): { find: Text; text: Message } {
  return { find: findName(pack, find), text: cardText(pack, find) };
}

function began(pack: Pack, { zombieSeat, humans }: EventOf<'began'>, names: Names): string {
  const seats = [...new Set(humans.map(({ seat }) => seat))];
  const parts = seats.map((seat) => {
    const figures = humans.filter((human) => human.seat === seat).map(({ id }) => nameOf(pack, id));
    return t('story-plays', { player: names(seat), humans: { and: figures } });
  });
  return [t('story-commands', { player: names(zombieSeat) }), ...parts].join(' ');
}

function attacked(
  pack: Pack,
  { human, weapon, shot, zombie, dice, aimed, result }: EventOf<'attacked'>,
): string {
  const [die = 0, second] = dice;
  const first = { die, aimed: aimed && die !== 1 };
  const values = {
    who: nameOf(pack, human),
    zombie: zombieName(zombie),
    roll: second === undefined ? t('roll', first) : t('roll.second', { ...first, second }),
    result:
      result === 'kicked-back'
        ? t('result-kicked-back', { weapon: weapon ? findName(pack, weapon) : '' })
        : t(`result-${result}`),
  };
  if (!weapon) return t('story-punched', values);
  return t(shot ? 'story-shot' : 'story-swung', { ...values, weapon: findName(pack, weapon) });
}

function used(pack: Pack, { human, item, on, lives, woke }: EventOf<'used'>): string {
  const effect = asSupply(pack, item);
  const values = { who: nameOf(pack, human), item: findName(pack, item) };
  switch (effect.kind) {
    case 'reload':
      return t('story-reloaded', values);
    case 'hurry':
      return t('story-hurried', { ...values, actions: effect.actions });
    case 'heal':
      return t(woke ? 'story-revived' : 'story-healed', { ...values, other: nameOf(pack, on), lives });
  }
}

function mauled(pack: Pack, { human, zombies, dice, wounds, lives }: Mauling): string {
  const values = {
    who: nameOf(pack, human),
    count: zombies.length,
    zombies: { and: zombies.map(zombieName) },
    dice: dice.join(' '),
  };
  if (dice.length === 0) return t('story-mauled.outright', values);
  if (wounds > 0) return t('story-mauled.wounded', { ...values, wounds, lives });
  return t(lives > 0 ? 'story-mauled.unharmed' : 'story-mauled.unconscious', values);
}

export function narrate(pack: Pack, event: Event, names: Names): string | undefined {
  const who = 'human' in event ? nameOf(pack, event.human) : '';
  switch (event.kind) {
    case 'began':
      return began(pack, event, names);
    case 'held':
    case 'found-keys':
    case 'aimed':
    case 'boarded':
    case 'fainted':
      return t(`story-${event.kind}`, { who });
    case 'moved':
      return t('story-moved', { who, cell: event.route.at(-1) ?? '' });
    case 'searched': {
      const values = { who, place: placeName(pack, event.site) };
      return event.find
        ? t('story-searched', { ...values, ...found(pack, event.find) })
        : t('story-searched.nothing', values);
    }
    case 'drew':
      return event.find
        ? t('story-drew', { who, ...found(pack, event.find) })
        : t('story-drew.nothing', { who });
    case 'car-opened':
      return t('story-car-opened');
    case 'attacked':
      return attacked(pack, event);
    case 'sprayed': {
      const { target, die, hit } = event;
      return typeof target === 'number'
        ? t('story-sprayed.zombie', { target: zombieName(target), die, hit })
        : t('story-sprayed.human', { target: nameOf(pack, target), die, hit });
    }
    case 'used':
      return used(pack, event);
    case 'gave':
      return t('story-gave', { who, item: findName(pack, event.item), other: nameOf(pack, event.to) });
    case 'took': {
      const values = { who, item: findName(pack, event.item) };
      return event.from
        ? t('story-took.from', { ...values, other: nameOf(pack, event.from) })
        : t('story-took', values);
    }
    case 'dropped': {
      const values = { who, item: findName(pack, event.item) };
      return event.at ? t('story-dropped', { ...values, cell: event.at }) : t('story-dropped.gone', values);
    }
    case 'lifted':
    case 'lowered':
      return t(`story-${event.kind}`, { who, other: nameOf(pack, event.other) });
    case 'barricaded':
    case 'unbarred':
      return t(`story-${event.kind}`, { who, opening: placeName(pack, event.opening) });
    case 'broke':
      return t(`story-broke.${event.by}`, { opening: placeName(pack, event.opening), crowd: CROWD_TO_BREAK });
    case 'alighted':
      return t('story-alighted', { who, cell: event.at });
    case 'cranked':
      return t('story-cranked', { who, die: event.die, started: event.started });
    case 'marched':
      return t('story-marched', { zombies: event.routes.length });
    case 'haunted': {
      const values = { player: names(event.seat), zombies: event.zombies };
      return event.after
        ? t('story-haunted', { ...values, who: nameOf(pack, event.after) })
        : t('story-haunted.car', values);
    }
    case 'mauled':
      return mauled(pack, event);
    case 'died':
      return t('story-died', { who, zombie: zombieName(event.zombie), cell: event.at });
    case 'spawned':
      return event.zombies
        .map(({ number, at }) => t('story-spawned', { zombie: zombieName(number), cell: at }))
        .join(' ');
    case 'ended':
      // The ending, which always follows the story, says how.
      return undefined;
  }
}
