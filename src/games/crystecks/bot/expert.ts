import type { Seat } from '../../../core/game.ts';
import { seeded } from '../../../core/random.ts';
import { idsOf } from '../rules/cats/targets.ts';
import type { Choice } from '../rules/duel/choices.ts';
import { attackersOf, mayBlock, possibleBlockers } from '../rules/duel/combat.ts';
import type { Block, Duel, Question } from '../rules/duel/state.ts';
import type { DuelView } from '../rules/view.ts';
import { rankedAttunings } from './attuning.ts';
import { attacksOf } from './fighting.ts';
import { imagine } from './imagine.ts';
import { aims, idle, instinct } from './instinct.ts';
import { medium } from './levels.ts';
import { castings } from './options.ts';
import { isSpent, type Mind, playOut } from './thinking.ts';
import { advantage, WON } from './worth.ts';

const TURNS_AHEAD = 2;
const MOST_ROUNDS = 6;
const MOST_CANDIDATES = 14;
/** The medium bot's choice is preferred by so many points, since a few imagined duels are noisy. */
const TRUST = 5;
/** A win in one imagined duel must not outweigh all the others. */
const MOST_SCORE = 700;

/** Plays each candidate on for some turns, in several duels that fit the view, and keeps dropping the worse half. */
export function expert(view: DuelView, mind: Mind): Choice {
  const { random } = mind;
  const duel = imagine(view, random);
  const { seat } = duel.question as Question;
  const goesOn = ({ turn }: Duel): boolean => turn <= duel.turn + TURNS_AHEAD;
  let field = candidates(duel, mind).map((choice, index) => ({ choice, sum: 0, favour: index === 0 ? TRUST : 0 }));
  for (let round = 0; round < MOST_ROUNDS && field.length > 1 && !isSpent(mind); round++) {
    const [world, seed] = [imagine(view, random), random(2 ** 30)];
    const tried = field.flatMap((entry) => {
      const end = !isSpent(mind) && playOut(world, entry.choice, instinct, goesOn, { ...mind, random: seeded(seed) });
      return end && !isSpent(mind) ? { ...entry, sum: entry.sum + entry.favour + scoreOf(end, seat) } : [];
    });
    const kept = round === 0 ? tried.length : Math.max(2, Math.ceil(tried.length / 2));
    if (tried.length > 0) field = tried.sort((a, b) => b.sum - a.sum).slice(0, kept);
  }
  return field[0]?.choice as Choice;
}

/** The sooner a win comes, or the later a loss, the better. */
function scoreOf(duel: Duel, seat: Seat): number {
  if (!duel.ending?.winner) return advantage(duel, seat);
  return (
    (duel.ending.winner === seat ? 1 : -1) * (MOST_SCORE + (advantage(duel, duel.ending.winner) / WON) * MOST_SCORE)
  );
}

/** The medium bot's choice comes first. */
function candidates(duel: Duel, mind: Mind): Choice[] {
  const all = [medium(duel, mind), ...alternatives(duel, mind)];
  const keys = all.map((choice) => JSON.stringify(choice, (key, value) => (key === 'card' ? undefined : value)));
  return all.filter((_, index) => keys.indexOf(keys[index] as string) === index).slice(0, MOST_CANDIDATES);
}

function alternatives(duel: Duel, mind: Mind): Choice[] {
  switch ((duel.question as Question).kind) {
    case 'play': {
      const attacks = attacksOf(duel).map((attack): Choice => ({ kind: 'attack', attackers: idsOf(attack) }));
      return [{ kind: 'end' }, ...rankedAttunings(duel).slice(0, 4), ...attacks, ...castings(duel)];
    }
    case 'window':
      return [{ kind: 'pass' }, ...castings(duel)];
    case 'aim':
      return aims(duel);
    case 'block': {
      const { blocks } = idle(duel, mind) as Extract<Choice, { kind: 'block' }>;
      return [[], ...neighbours(duel, blocks)].map((each) => ({ kind: 'block', blocks: each }));
    }
    case 'discard':
      return [];
  }
}

/** The same blocks with one fiend doing something else. */
function neighbours(duel: Duel, blocks: readonly Block[]): Block[][] {
  return possibleBlockers(duel).flatMap((fiend) => {
    const rest = blocks.filter(({ blocker }) => blocker !== fiend.id);
    const targets = attackersOf(duel).filter((attacker) => mayBlock(fiend, attacker));
    return [rest, ...targets.map(({ id }) => [...rest, { blocker: fiend.id, attacker: id }])];
  });
}
