/** The first items, up to and including the one whose text reaches `most` characters in all. None is cut. */
export function firstCharacters<T>(items: T[], most: number, textOf: (item: T) => string): T[] {
  let characters = 0;
  const last = items.findIndex((item) => (characters += textOf(item).length) >= most);
  return last < 0 ? items : items.slice(0, last + 1);
}
