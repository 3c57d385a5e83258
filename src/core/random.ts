/** Draws a whole number from 0 up to, but not including, `below`, each equally likely. */
export type Random = (below: number) => number;

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const remaining = [...items];
  return items.flatMap(() => remaining.splice(random(remaining.length), 1));
}
