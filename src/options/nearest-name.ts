/** The Levenshtein distance: how many letters must be inserted, deleted or replaced. */
function editsBetween(from: string, to: string): number {
  let above = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (const letter of from) {
    const row = [above[0] + 1];
    for (let index = 0; index < to.length; index++) {
      const replaced = above[index] + (letter === to[index] ? 0 : 1);
      row.push(Math.min(replaced, above[index + 1] + 1, row[index] + 1));
    }
    above = row;
  }
  return above[to.length];
}

const MOST_SLIPS = 2;

const plain = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, '');

/** Returns the name that was probably meant, if one is only a typo or two away. */
export function nearestName(typed: string, names: string[]): string | undefined {
  const word = plain(typed);
  const allowed = Math.min(MOST_SLIPS, Math.floor(word.length / 3));
  return names
    .filter((name) => Math.abs(name.length - word.length) <= allowed)
    .map((name) => ({ name, edits: editsBetween(word, plain(name)) }))
    .filter(({ edits }) => edits <= allowed)
    .sort((a, b) => a.edits - b.edits)[0]?.name;
}
