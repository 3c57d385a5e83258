import { type Random, seeded } from '../../../src/core/random.ts';
import { type CardRules, type Rarity, rankOf } from '../../../src/games/crystecks/rules/cards/card.ts';
import { identityOf } from '../../../src/games/crystecks/rules/cards/check.ts';
import { DECK_SIZE, MOST_COPIES } from '../../../src/games/crystecks/rules/cards/deck.ts';
import { STARTERS } from '../../../src/games/crystecks/rules/sets/starters.ts';
import { sum } from '../../driver/report.ts';
import { Credit } from './credit.ts';
import { anyCard, fitted, type Niche, pick, twin, varied } from './legal-cards.ts';
import { TRIAL_DUELS, type Trial, type Tried } from './quick-duel.ts';
import { type Start, startsFrom } from './starts.ts';

const GENERATIONS = 10;
/** The share of the restarts that go on after each generation, down to a few. */
const SURVIVAL = 0.75;
const FEWEST_RESTARTS = 4;
const CLIMBING_STEPS = 250;
/** Each trial has so many cards changed by chance, or nothing would be learnt of what the decks lack. */
const EXPERIMENTS = 3;
/** The share of the duels that is kept for the race between the decks found. */
const RACE_SHARE = 0.3;
const FINALISTS = 4;

/** The rarity of each of a deck's 15 cards: those of all the starters in order, taken at even steps. */
export const MIX: readonly Rarity[] = STARTERS.flatMap(({ lines }) =>
  lines.flatMap(({ card, copies }) => Array.from({ length: copies }, () => card.rarity)),
)
  .sort((a, b) => rankOf(a) - rankOf(b))
  .filter((_, index, all) => {
    const step = all.length / (DECK_SIZE / MOST_COPIES);
    return index % step === step / 2;
  });

export interface Found extends Niche {
  readonly name: string;
  readonly cards: readonly CardRules[];
  /** Of its latest quick duels. */
  readonly shares: readonly number[];
}

export type Play = (trials: readonly Trial[]) => Promise<readonly Tried[]>;

/** The finalists, after about so many quick duels on the seeds from this one up. */
export async function searchDecks(play: Play, duels: number, seed: number): Promise<Found[]> {
  const [random, credit] = [seeded(seed), new Credit()];
  let nextSeed = seed;

  /** Shares the duels among the decks, and learns from each. */
  async function tried(decks: readonly Found[], count: number, changes: number): Promise<Found[]> {
    const length = Math.ceil(count / decks.length / TRIAL_DUELS);
    const trials = decks.flatMap((deck) =>
      Array.from({ length }, () => {
        nextSeed += TRIAL_DUELS;
        return { deck, cards: shaken(deck, changes, credit, random), seed: nextSeed - TRIAL_DUELS };
      }),
    );
    const answers = await play(trials.map(({ cards, seed }) => ({ cards, seed })));
    const bySeed = new Map(answers.map(({ seed, duels }) => [seed, duels]));
    const played = trials.flatMap((trial) => (bySeed.get(trial.seed) ?? []).map((duel) => ({ ...trial, ...duel })));
    for (const { cards, seen, starter, margin } of played) {
      credit.record(
        seen.map((place) => cards[place] as CardRules),
        starter,
        margin,
      );
    }
    return decks
      .map((deck) => {
        const shares = played.filter((duel) => duel.deck === deck).map(({ share }) => share);
        return { ...deck, shares: [...deck.shares, ...shares] };
      })
      .sort((a, b) => meanShare(b) - meanShare(a));
  }

  const starts = startsFrom(random);
  let restarts = starts.map((start) => firstDeck(start, random));
  let entrants = restarts.filter((_, index) => starts[index]?.models.length === MIX.length);
  for (let generation = 0; generation < GENERATIONS; generation++) {
    const ranked = await tried(restarts, (duels * (1 - RACE_SHARE)) / GENERATIONS, EXPERIMENTS);
    credit.learn();
    if (generation >= GENERATIONS / 2) entrants.push(...ranked.slice(0, 2).map((deck) => ({ ...deck, shares: [] })));
    const kept = generation < 2 ? ranked.length : Math.max(FEWEST_RESTARTS, Math.round(ranked.length * SURVIVAL));
    restarts = ranked.slice(0, kept).map((deck) => climbed(deck, credit, random));
  }
  entrants.push(...restarts);
  const rounds = Math.ceil(Math.log2(entrants.length / FINALISTS));
  for (let round = 0; round < rounds; round++) {
    const ranked = await tried(entrants, (duels * RACE_SHARE) / rounds, 0);
    entrants = withoutCrowds(ranked).slice(0, Math.max(FINALISTS, Math.ceil(ranked.length / 2)));
  }
  return entrants;
}

/** Experts may rank decks otherwise than quick bots do, so no start sends more than two on. */
function withoutCrowds(ranked: readonly Found[]): Found[] {
  return ranked.filter(({ name }, index) => ranked.slice(0, index).filter((deck) => deck.name === name).length < 2);
}

function meanShare({ shares }: Found): number {
  return sum(shares) / shares.length;
}

/** The start's models in turn, the rarest that may stand there first, each fitted to its place's rarity and to today's prices. */
function firstDeck({ models, ...start }: Start, random: Random): Found {
  const cards: CardRules[] = [];
  let queue = models.toSorted((a, b) => rankOf(b.rarity) - rankOf(a.rarity));
  for (const rarity of MIX) {
    const model = queue.find((each) => rankOf(each.rarity) <= rankOf(rarity));
    if (model) queue = [...queue.filter((each) => each !== model), model];
    let card = (model && fitted({ ...model, rarity }, random)) ?? anyCard(start, rarity, random);
    while (isAmong(card, cards)) card = random(2) ? twin(card, random) : varied(card, start, random);
    cards.push(card);
  }
  return { ...start, cards, shares: [] };
}

function climbed(deck: Found, credit: Credit, random: Random): Found {
  let { cards } = deck;
  for (let step = 0; step < CLIMBING_STEPS; step++) cards = best([cards, changed({ ...deck, cards }, random)], credit);
  return { ...deck, cards, shares: [] };
}

function shaken(deck: Found, changes: number, credit: Credit, random: Random): readonly CardRules[] {
  if (changes === 0) return deck.cards;
  const cards = best([changed(deck, random), changed(deck, random)], credit);
  return shaken({ ...deck, cards }, changes - 1, credit, random);
}

function best(decks: readonly (readonly CardRules[])[], credit: Credit): readonly CardRules[] {
  const margins = decks.map((cards) => credit.expect(cards));
  return decks[margins.indexOf(Math.max(...margins))] as readonly CardRules[];
}

/** One place gets a new card, a variation of its own, or a near copy of another of the deck's. */
function changed(deck: Found, random: Random): readonly CardRules[] {
  const place = random(MIX.length);
  const old = deck.cards[place] as CardRules;
  const ways = [
    () => anyCard(deck, old.rarity, random),
    () => varied(old, deck, random),
    () => varied(old, deck, random),
    () => fitted(twin({ ...pick(deck.cards, random), rarity: old.rarity }, random), random),
  ];
  const card = pick(ways, random)();
  return card && !isAmong(card, deck.cards) ? deck.cards.with(place, card) : deck.cards;
}

function isAmong(card: CardRules, cards: readonly CardRules[]): boolean {
  return cards.map(identityOf).includes(identityOf(card));
}
