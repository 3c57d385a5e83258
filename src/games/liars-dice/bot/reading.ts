import type { Seat } from '../../../core/game.ts';
import type { Bid, Reveal } from '../rules/bids.ts';
import { type Cup, countOf, DICE_EACH, FACES, type Face } from '../rules/dice.ts';
import type { Spread } from './odds.ts';

/** How many of the latest rounds a player's honesty is judged by. */
const MEMORY = 30;
/** The shares of bluffs that a player may have, each with the belief in it before any cup is lifted. */
const HABITS = [
  { bluffs: 0.1, belief: 3 },
  { bluffs: 0.3, belief: 3 },
  { bluffs: 0.6, belief: 2 },
  { bluffs: 0.95, belief: 1 },
] as const;

/** How many dice show each face. */
type Tally = readonly number[];

/** The 252 cups that can be told apart, with the chance of rolling each. */
const CUPS = cupsOf(DICE_EACH, FACES.length).map((tally) => ({
  tally,
  chance: tally.reduce((ways, held) => ways / factorial(held), factorial(DICE_EACH)) / FACES.length ** DICE_EACH,
  honest: FACES.map((face) => honestChance(tally, face)),
}));

/** The share of a seat's bids that name a face at random, going by the cups it has had to show. */
export function bluffRate(seat: Seat, reveals: readonly Reveal[]): number {
  const evidence = reveals.slice(-MEMORY).flatMap(({ cups, bids }) => {
    const tally = FACES.map((face) => countOf(cups[seat - 1] as Cup, face));
    return facesNamed(seat, bids).map((face) => honestChance(tally, face));
  });
  const weights = HABITS.map(({ bluffs, belief }) =>
    evidence.reduce<number>((weight, honest) => weight * namingChance(honest, bluffs) * FACES.length, belief),
  );
  return sum(HABITS.map(({ bluffs }, index) => bluffs * (weights[index] as number))) / sum(weights);
}

/** For each face, how many of it a seat holds, given what it has bid in this round. */
export function readCup(seat: Seat, bids: readonly Bid[], bluffs: number): Spread[] {
  const named = facesNamed(seat, bids);
  const spreads = FACES.map(() => new Array<number>(DICE_EACH + 1).fill(0));
  for (const { tally, chance, honest } of CUPS) {
    const weight = named.reduce<number>((all, face) => all * namingChance(honest[face - 1] as number, bluffs), chance);
    for (const [index, spread] of spreads.entries()) {
      const held = tally[index] as number;
      spread[held] = (spread[held] as number) + weight;
    }
  }
  return spreads.map((spread) => spread.map((weight) => weight / sum(spread)));
}

function facesNamed(seat: Seat, bids: readonly Bid[]): Face[] {
  return bids.filter((bid) => bid.seat === seat).map(({ face }) => face);
}

/** An honest player names one of the faces that they hold most of. */
function honestChance(tally: Tally, face: Face): number {
  const most = Math.max(...tally);
  return tally[face - 1] === most ? 1 / tally.filter((held) => held === most).length : 0;
}

function namingChance(honest: number, bluffs: number): number {
  return (1 - bluffs) * honest + bluffs / FACES.length;
}

function cupsOf(dice: number, faces: number): Tally[] {
  if (faces === 1) return [[dice]];
  return Array.from({ length: dice + 1 }, (_, held) =>
    cupsOf(dice - held, faces - 1).map((rest) => [held, ...rest]),
  ).flat();
}

function factorial(number: number): number {
  return number < 2 ? 1 : number * factorial(number - 1);
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
