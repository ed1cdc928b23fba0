/** Characters have no powers. */
export const CHARACTER_IDS = ['postie', 'nurse', 'skipper', 'student', 'baker', 'librarian'] as const;

export type CharacterId = (typeof CHARACTER_IDS)[number];
