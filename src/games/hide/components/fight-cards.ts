export const FIGHT_COPIES = 4;

/** A Fight card is known by its number, from 1. */
export const FIGHT_CARDS = [
  { id: 'slip', icon: 'banana-peel', copies: FIGHT_COPIES },
  { id: 'shove', icon: 'push', copies: FIGHT_COPIES },
  { id: 'grapple', icon: 'grab', copies: FIGHT_COPIES },
  { id: 'haymaker', icon: 'punch', copies: FIGHT_COPIES },
  { id: 'kick', icon: 'boot-kick', copies: FIGHT_COPIES },
  { id: 'knockout', icon: 'knockout', copies: FIGHT_COPIES },
] as const;

export const FIGHT_DECK = FIGHT_CARDS.flatMap(({ copies }, index) =>
  Array.from({ length: copies }, () => index + 1),
);
