import type { Message, Names } from '../../../../engine/index.ts';
import { CROWD_TO_BREAK } from '../../components/editions.ts';
import { SUPPLIES, type FindId } from '../../components/finds.ts';
import type { Event, EventOf, Mauling } from '../../events.ts';
import { t } from '../../locales/index.ts';
import { findName, nameOf, placeName, zombieName } from '../../names.ts';
import { cardText } from '../cards.ts';

function found(find: FindId): { find: Message; text: Message } {
  return { find: findName(find), text: cardText(find) };
}

function began({ zombieSeat, humans }: EventOf<'began'>, names: Names): string {
  const seats = [...new Set(humans.map(({ seat }) => seat))];
  const parts = seats.map((seat) => {
    const figures = humans.filter((human) => human.seat === seat).map(({ id }) => nameOf(id));
    return t('story-plays', { player: names(seat), humans: { and: figures } });
  });
  return [t('story-commands', { player: names(zombieSeat) }), ...parts].join(' ');
}

function attacked({ human, weapon, shot, zombie, dice, aimed, result }: EventOf<'attacked'>): string {
  const [die = 0, second] = dice;
  const first = { die, aimed: aimed && die !== 1 };
  const values = {
    who: nameOf(human),
    zombie: zombieName(zombie),
    roll: second === undefined ? t('roll', first) : t('roll.second', { ...first, second }),
    result: t(`result-${result}`),
  };
  if (!weapon) return t('story-punched', values);
  return t(shot ? 'story-shot' : 'story-swung', { ...values, weapon: findName(weapon) });
}

function used({ human, item, on, lives, woke }: EventOf<'used'>): string {
  const { effect } = SUPPLIES[item];
  const values = { who: nameOf(human), item: findName(item) };
  switch (effect.kind) {
    case 'reload':
      return t('story-reloaded', values);
    case 'hurry':
      return t('story-hurried', { ...values, actions: effect.actions });
    case 'heal':
      return t(woke ? 'story-revived' : 'story-healed', { ...values, other: nameOf(on), lives });
  }
}

function mauled({ human, zombies, dice, wounds, lives }: Mauling): string {
  const values = {
    who: nameOf(human),
    count: zombies.length,
    zombies: { and: zombies.map(zombieName) },
    dice: dice.join(' '),
  };
  if (dice.length === 0) return t('story-mauled.outright', values);
  if (wounds > 0) return t('story-mauled.wounded', { ...values, wounds, lives });
  return t(lives > 0 ? 'story-mauled.unharmed' : 'story-mauled.unconscious', values);
}

export function narrate(event: Event, names: Names): string | undefined {
  const who = 'human' in event ? nameOf(event.human) : '';
  switch (event.kind) {
    case 'began':
      return began(event, names);
    case 'held':
    case 'found-keys':
    case 'aimed':
    case 'boarded':
    case 'fainted':
      return t(`story-${event.kind}`, { who });
    case 'moved':
      return t('story-moved', { who, cell: event.route.at(-1) ?? '' });
    case 'searched': {
      const values = { who, place: placeName(event.site) };
      return event.find
        ? t('story-searched', { ...values, ...found(event.find) })
        : t('story-searched.nothing', values);
    }
    case 'drew':
      return event.find ? t('story-drew', { who, ...found(event.find) }) : t('story-drew.nothing', { who });
    case 'car-opened':
      return t('story-car-opened');
    case 'attacked':
      return attacked(event);
    case 'sprayed': {
      const { target, die, hit } = event;
      return typeof target === 'number'
        ? t('story-sprayed.zombie', { target: zombieName(target), die, hit })
        : t('story-sprayed.human', { target: nameOf(target), die, hit });
    }
    case 'used':
      return used(event);
    case 'gave':
      return t('story-gave', { who, item: findName(event.item), other: nameOf(event.to) });
    case 'took': {
      const values = { who, item: findName(event.item) };
      return event.from
        ? t('story-took.from', { ...values, other: nameOf(event.from) })
        : t('story-took', values);
    }
    case 'dropped': {
      const values = { who, item: findName(event.item) };
      return event.at ? t('story-dropped', { ...values, cell: event.at }) : t('story-dropped.gone', values);
    }
    case 'lifted':
    case 'lowered':
      return t(`story-${event.kind}`, { who, other: nameOf(event.other) });
    case 'barricaded':
    case 'unbarred':
      return t(`story-${event.kind}`, { who, opening: placeName(event.opening) });
    case 'broke':
      return t(`story-broke.${event.by}`, { opening: placeName(event.opening), crowd: CROWD_TO_BREAK });
    case 'alighted':
      return t('story-alighted', { who, cell: event.at });
    case 'cranked':
      return t('story-cranked', { who, die: event.die, started: event.started });
    case 'marched':
      return t('story-marched', { zombies: event.routes.length });
    case 'mauled':
      return mauled(event);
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
