export const CHARACTER_IDS = ['postie', 'nurse', 'skipper', 'student', 'baker', 'librarian'] as const;

export type CharacterId = (typeof CHARACTER_IDS)[number];

/** What each side of the card calls them. Characters have no powers. */
export const CHARACTERS: Record<CharacterId, { readonly survivor: string; readonly zombie: string }> = {
  postie: { survivor: 'Wilf the postie', zombie: 'Last Post Wilf' },
  nurse: { survivor: 'Imani the nurse', zombie: 'Night Shift Imani' },
  skipper: { survivor: 'Aldo the skipper', zombie: 'Dead Calm Aldo' },
  student: { survivor: 'Juno the student', zombie: 'Dropout Juno' },
  baker: { survivor: 'Bashir the baker', zombie: 'Risen Bashir' },
  librarian: { survivor: 'Edith the librarian', zombie: 'Overdue Edith' },
};
