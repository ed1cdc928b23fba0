/** What is the same in every language: Discord's markup, addresses, what is typed, hashes, and cells such as AB6. */
const NOT_WORDS =
  /<[@#t][^>]*>|https:[^\s)]+|`[^`]*`|\b[0-9a-f]{64}\b|\b[a-z]{1,2}\d+\b|\b(?:[A-Z]|A[A-Z])\b/gi;

/** The texts that still hold Latin words, which can only have come from code. */
export function english(texts: Iterable<string>, names: readonly string[] = []): string[] {
  const left = [...new Set(texts)].filter((text) => {
    const bare = names.reduce(
      (rest, name) => rest.replaceAll(name, '').replaceAll(name.toUpperCase(), ''),
      text,
    );
    return /[a-z]{2}/i.test(bare.replace(NOT_WORDS, ''));
  });
  return left.slice(0, 20);
}
