export interface Epilogue {
  /** The lowest score that earns it. */
  readonly from: number;
  readonly title: string;
  readonly text: string;
}

/** Best first. */
export const VICTORIES: readonly Epilogue[] = [
  {
    from: 16,
    title: 'The Town That Held',
    text: 'The colonel climbs down expecting ruins and is asked to wipe his boots. In time the whole country is rebuilt on the Farmingdale plan.',
  },
  {
    from: 9,
    title: 'Open for Business',
    text: 'There are gaps in the pews and boards on the windows, but the school opens in the spring and the diner never shut.',
  },
  {
    from: 2,
    title: 'A Long Winter',
    text: 'The soldiers find more graves than people. Those who are left decide to stay, chiefly because somebody must tend them.',
  },
  {
    from: -Infinity,
    title: 'One Lorry Was Enough',
    text: 'The Guard brought forty lorries for the survivors. You ride out in the first, and nobody looks back.',
  },
];

export const DEFEATS: readonly Epilogue[] = [
  {
    from: -8,
    title: 'Within Sound of the Engines',
    text: 'You held long enough for the children to get away by the river. They will tell it properly.',
  },
  {
    from: -18,
    title: 'The Notebook',
    text: 'The Guard finds your log in the town hall. What you learned saves the next town along.',
  },
  {
    from: -28,
    title: 'A Pin in a Map',
    text: 'Somewhere a clerk takes out a green pin and puts in a black one.',
  },
  {
    from: -Infinity,
    title: 'Town of the Dead',
    text: 'Nobody is left alive, yet Farmingdale has never been so busy. On Tuesday it shuffles off for the coast.',
  },
];
