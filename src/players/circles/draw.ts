import { type Random, shuffled } from '../../core/random.ts';

/** Enough for 40 people to meet nobody twice in seven rounds, in a few milliseconds. */
const SWAPS = 20_000;
/** One swap in this many is kept although it adds a repeat, to get out of a dead end. */
const RESTLESSNESS = 400;
/** What a repeated opponent costs, against 1 for sitting with bots again. */
const REPEAT = 100;

type Tables = readonly (readonly number[])[];

/**
 * Seats people at as few tables as hold them, spread evenly, so that as few as possible meet again.
 * Among such draws it prefers one that gives the bots to those who have had fewest. `earlier` holds the tables so far.
 */
export function drawTables(people: readonly number[], size: number, earlier: Tables, random: Random): number[][] {
  const count = Math.ceil(people.length / size);
  const tables = Array.from({ length: count }, (): number[] => []);
  for (const [index, person] of shuffled([...people.keys()], random).entries()) tables[index % count]?.push(person);
  const satAt = people.map((person) => earlier.filter((table) => table.includes(person)));
  // A third meeting is worse than two second ones.
  const met = satAt.map((own) =>
    people.map((other) => REPEAT * own.filter((table) => table.includes(other)).length ** 2),
  );
  const withBots = satAt.map((own) => own.filter((table) => table.length < size).length);

  const costOf = (table: readonly number[]): number => {
    let cost = 0;
    for (let seat = 0; seat < table.length; seat++) {
      const person = table[seat] as number;
      if (table.length < size) cost += withBots[person] as number;
      for (let other = 0; other < seat; other++) cost += met[person]?.[table[other] as number] as number;
    }
    return cost;
  };
  const seated = (): number[][] => tables.map((table) => table.map((person) => people[person] as number));

  let cost = tables.reduce((sum, table) => sum + costOf(table), 0);
  let best = { cost, tables: seated() };
  for (let swaps = 0; swaps < SWAPS && best.cost > 0 && count > 1; swaps++) {
    const first = random(count);
    const [one, other] = [tables[first], tables[(first + 1 + random(count - 1)) % count]] as [number[], number[]];
    const [here, there] = [random(one.length), random(other.length)];
    const before = costOf(one) + costOf(other);
    swap(one, here, other, there);
    const added = costOf(one) + costOf(other) - before;
    if (added <= 0 || random(RESTLESSNESS) === 0) cost += added;
    else swap(one, here, other, there);
    if (cost < best.cost) best = { cost, tables: seated() };
  }
  return best.tables;
}

function swap(one: number[], here: number, other: number[], there: number): void {
  const person = one[here] as number;
  one[here] = other[there] as number;
  other[there] = person;
}
