const CYRILLIC = 'абцдефгхийклмнопщрстувшжыз';

/** Translations run about a fifth longer than English, and short texts grow the most. */
const GROWTH = 0.2;
const MOST_ADDED = 8;

function inCyrillic(letter: string): string {
  const other = CYRILLIC[letter.toLowerCase().charCodeAt(0) - 97];
  return letter < 'a' ? other.toUpperCase() : other;
}

/** English in Cyrillic letters, with longer words and no ellipsis, so that any ellipsis shows a cut. */
export function pseudo(words: string): string {
  let room = MOST_ADDED;
  const lengthened = words.replace(/[a-z]{3,}/gi, (one) => {
    const added = Math.min(room, Math.round(one.length * GROWTH));
    room -= added;
    return one + 'o'.repeat(added);
  });
  return lengthened.replace(/[a-z]/gi, inCyrillic).replaceAll('…', '...');
}
