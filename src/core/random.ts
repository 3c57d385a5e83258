/** Draws a whole number from 0 up to, but not including, `below`, each equally likely. */
export type Random = (below: number) => number;

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const remaining = [...items];
  return items.map(() => remaining.splice(random(remaining.length), 1)[0] as T);
}

/** Repeatable chance (a 32-bit counter through a bit mixer), quick enough for a search. It must never shuffle a real deck. */
export function seeded(seed: number): Random {
  let counter = Math.imul(seed, 0x2545f491) >>> 0;
  return (below) => {
    counter = (counter + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return Math.floor((((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32) * below);
  };
}
