import * as kit from '../../src/render/index.ts';

const { COLOUR } = kit;

export const NAMES = [
  'Zoë Łukasz Nguyễn',
  'Наташа Ελένη',
  '山田さくら 张伟龙',
  '김민준 🧟‍♀️👍🏽❤️🇬🇧',
  '𝓐𝓵𝓲𝓬𝓮 ᚠᚢ שרה علي',
  'สมชาย प्रिया and a very long tail',
];

/** Every part of the kit on one sheet, about as crowded as a board. */
export function specimen() {
  return kit.picture(kit.PICTURE_WIDTH, 1200, (pen) => {
    kit.drawBackdrop(pen);
    kit.drawBanner(
      pen,
      { x: 20, y: 20, width: 1160, height: 100 },
      { title: 'Night falls', note: 'Round 3', icon: 'shambling-zombie' },
    );
    const stats = [
      { icon: 'sound-on', value: '2' },
      { icon: 'knapsack', value: '1' },
    ];
    const axe = {
      title: 'Fire Axe',
      icon: 'fire-axe',
      colour: COLOUR.rust,
      value: '4',
      stats,
      text: 'Adds 4 to your side of every fight.',
    };
    kit.drawCard(pen, axe, kit.cardBox(20, 140, 280));
    kit.drawCard(
      pen,
      {
        title: 'Shambling Neighbour',
        icon: 'shambling-zombie',
        colour: COLOUR.moss,
        text: 'Seeks 2 and bites for 3.',
      },
      kit.cardBox(315, 140, 280),
    );
    kit.drawCard(
      pen,
      { ...axe, title: 'Broom Cupboard', icon: 'wooden-door', colour: COLOUR.steel },
      kit.cardBox(610, 140, 180),
    );
    kit.drawCard(pen, { ...axe, colour: COLOUR.blood, dim: true }, kit.cardBox(805, 140, 180));
    kit.drawCardBack(pen, { icon: 'biohazard', colour: COLOUR.bile }, kit.cardBox(1000, 140, 180));
    kit.drawCard(pen, { icon: 'canned-fish', colour: COLOUR.amber, value: '+3' }, kit.cardBox(610, 402, 96));
    kit.drawCardBack(pen, { icon: 'knapsack', colour: COLOUR.amber, label: '24' }, kit.cardBox(716, 402, 96));
    kit.drawStamp(pen, 'Bitten', 1000, 470, { size: 60 });
    NAMES.forEach((name, seat) => {
      const panel = { x: 20 + (seat % 2) * 585, y: 555 + Math.floor(seat / 2) * 105, width: 575, height: 98 };
      kit.drawPanel(pen, panel, seat === 0 ? { edge: COLOUR.amber } : {});
      kit.drawSeatName(pen, seat, name, panel.x + 16, panel.y + 49, { maxWidth: 450 });
      kit.drawSeatBadge(pen, seat, { x: panel.x + 522, y: panel.y + 49, size: 80 }, 'hoodie');
    });
    kit.drawToken(
      pen,
      { colour: COLOUR.bile, icon: 'shambling-zombie', label: '3' },
      { x: 680, y: 925, size: 88 },
    );
    kit.drawToken(
      pen,
      { colour: COLOUR.blood, icon: 'crosshair', ring: COLOUR.amber },
      { x: 780, y: 925, size: 88 },
    );
    kit.drawToken(pen, { colour: COLOUR.paper, label: 'Z12', shape: 'square' }, { x: 880, y: 925, size: 80 });
    kit.drawTag(pen, 'Target', 950, 925, { icon: 'crosshair', colour: COLOUR.amber, size: 36 });
    kit.drawTrack(
      pen,
      { labels: ['1', '2', '3', '4', '5', '6', 'Dawn'], at: 2 },
      { x: 20, y: 990, width: 700, height: 70 },
    );
    kit.drawPips(
      pen,
      { filled: 3, total: 5, colour: COLOUR.flare, icon: 'hearts' },
      { x: 750, y: 1000, width: 260, height: 48 },
    );
    kit.drawStat(pen, 'sound-on', 7, 1060, 1025);
    kit.drawPips(
      pen,
      { filled: 4, total: 7, colour: COLOUR.amber },
      { x: 900, y: 1100, width: 280, height: 36 },
    );
    kit.drawParagraph(
      pen,
      'The smallest text is a third of this on a phone → still readable ★. It wraps, shrinks, and at last is cut short when there is no room left for it anywhere on the sheet at all, however hard it tries to go on and on and on and on.',
      { x: 20, y: 1080, width: 850, height: 104 },
    );
  });
}
