import { at, type Names } from '../../../engine/index.ts';
import { CHARACTERS } from '../components/characters.ts';
import { EXITS, grid, type Exit } from '../components/city.ts';
import { t } from '../locales/index.ts';
import { wantsPilot } from '../rules/character-choice.ts';
import { ownFigure, zombieTag } from '../rules/figures.ts';
import type { Trade } from '../rules/gear/trade.ts';
import { wareId } from '../rules/gear/wares.ts';
import { zombieInTheWay } from '../rules/movement/destinations.ts';
import { openExits } from '../rules/movement/exits.ts';
import { exitAt } from '../rules/movement/ground.ts';
import type { Player, Position, Tie, Ware } from '../state.ts';
import type { View } from '../view.ts';
import { clockText, exitText, nextMark, picksText, routeTo, specialText, zombiesNear } from './board.ts';
import { secretsText, weaponText } from './hand.ts';
import { characterName, exitName, placeName, wareName, waresText } from './names.ts';

function tieText(position: Position, { about, zombie }: Tie): string {
  if (about === 'heir') return t('ask-heir', { special: wareName(wareId(position, 'special')) });
  if (about === 'order' || about === 'place') return t(`ask-${about}`);
  return t(`ask-${about}`, { zombie: zombie === null ? t('ask-some-zombie') : zombieTag({ id: zombie }) });
}

function tradeText(position: Position, trade: Trade, me: number, names: Names): string | undefined {
  const named = (wares: readonly Ware[]): string => waresText(wares.map((ware) => wareId(position, ware)));
  const terms = { gives: named(trade.gives), asks: named(trade.asks) };
  if (me === trade.seat)
    return t(trade.sent ? 'ask-trade-sent' : 'ask-trade-terms', { who: names(trade.other), ...terms });
  if (me !== trade.other) return undefined;
  const who = names(trade.seat);
  return trade.sent ? t('ask-trade-answer', { who, ...terms }) : t('ask-trade-wait', { who });
}

function askText({ position }: View, player: Player, names: Names): string | undefined {
  const { question, turn, ending } = position;
  if (ending) return undefined;
  if (!question) {
    if (turn.seat !== player.seat) return undefined;
    return turn.stamina > 0 ? t('ask-turn', { stamina: turn.stamina }) : t('ask-end');
  }
  switch (question.kind) {
    case 'trade':
      return tradeText(position, question, player.seat, names);
    case 'show':
      return question.seats.includes(player.seat) ? t('ask-show') : undefined;
    case 'tie':
      return question.seat === player.seat ? tieText(position, question) : undefined;
    case 'pack':
      return question.seat === player.seat
        ? t('ask-pack', { item: wareName(at(question.found, 0)) })
        : undefined;
  }
}

function wayText(position: Position, player: Player, exit: Exit, steps: number): string {
  const name = exitName(exit);
  if (exitAt(player.cell) === exit) return t('panel-exit-here', { exit: name });
  const blocker = zombieInTheWay(position, player, exit);
  return blocker
    ? t('panel-exit-past', { exit: name, steps, zombie: zombieTag(blocker) })
    : t('panel-exit-away', { exit: name, steps });
}

/** The open exits, nearest first, and then the closed ones. */
function exitsText(position: Position, player: Player): string {
  const { cell } = player;
  const open = openExits(position);
  const ways = open
    .map((exit) => ({ exit, steps: routeTo(position, cell, exit).steps }))
    .sort((a, b) => a.steps - b.steps)
    .map(({ exit, steps }) => {
      const way = wayText(position, player, exit, steps);
      return position.exits[exit].card ? t('panel-exit-seen', { way, state: exitText(position, exit) }) : way;
    });
  const closed = EXITS.filter((exit) => !open.includes(exit));
  return [
    ...(ways.length > 0 ? [t('panel-exits', { ways: { commas: ways } })] : []),
    ...unseenText(open.filter((exit) => !position.exits[exit].card)),
    ...closed.map((exit) =>
      t('panel-exit-closed', { exit: exitName(exit), state: exitText(position, exit) }),
    ),
  ].join(' ');
}

function unseenText(unseen: readonly Exit[]): string[] {
  if (unseen.length === EXITS.length) return [t('panel-none-seen')];
  return unseen.length > 0 ? [t('panel-unseen', { exits: { commas: unseen.map(exitName) } })] : [];
}

function dangerText({ cards, position }: View): string[] {
  const mark = nextMark(position);
  const exposed = cards.includes('infected') && !cards.includes('clean');
  if (!mark || !exposed || position.question || position.mission === 'keep-running') return [];
  return [t('panel-exposed', { round: mark.round })];
}

export function prompt(view: View, names: Names): string {
  const { position, me } = view;
  const player = ownFigure(view);
  if (!player) {
    const picking = me !== null && position.picks[me] === null;
    const warning = picking && wantsPilot(position) ? ` ${t('ask-character-no-pilot')}` : '';
    return `${picking ? t('ask-character') : picksText(position, names)}${warning}`;
  }
  const ask = askText(view, player, names) ?? [];
  const { status, cell } = player;
  if (status !== 'living' && status !== 'zombie') return [ask, t(`panel-${status}`)].flat().join('\n');
  const { character, health } = player;
  const stand = `${t('panel-figure', { zombie: status === 'zombie', character: characterName(character), cell: grid.name(cell), place: placeName(cell), health, most: CHARACTERS[character].health })} ${weaponText(player)}`;
  if (status === 'zombie') return [ask, stand, t('panel-zombie-goal')].flat().join('\n');
  return [
    ask,
    stand,
    t('panel-zombies', { zombies: zombiesNear(position, cell, 3) }),
    position.question
      ? []
      : [exitsText(position, player), specialText(position, names) ?? [], clockText(position)].flat(),
    secretsText(view),
    dangerText(view),
  ]
    .flat()
    .join('\n');
}
