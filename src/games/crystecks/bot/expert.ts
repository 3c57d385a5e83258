import { type Random, seeded } from '../../../core/random.ts';
import { idsOf } from '../rules/cats/targets.ts';
import type { Choice } from '../rules/duel/choices.ts';
import { attackersOf, mayBlock, possibleBlockers } from '../rules/duel/combat.ts';
import type { Block, Duel, Question } from '../rules/duel/state.ts';
import type { DuelView } from '../rules/view.ts';
import { rankedAttunings } from './attuning.ts';
import { attacksOf } from './fighting.ts';
import { imagine } from './imagine.ts';
import { aims, idle, instinct, type Policy, playOut } from './instinct.ts';
import { medium } from './levels.ts';
import { castings } from './options.ts';
import { advantage, WON } from './worth.ts';

const TURNS_AHEAD = 3;
const MOST_ROUNDS = 6;
const MOST_CANDIDATES = 16;
/** Work is counted in choices played, weighed by the pieces in play, so a decision is the same on any machine. */
const WORK = 9000;
const TRUST = 5;
const CLAMP = 600;

/** Plays each candidate on for some turns, in several duels that fit the view, and drops the worse half each time. */
export function expert(view: DuelView, random: Random): Choice {
  const duel = imagine(view, random);
  const { seat } = duel.question as Question;
  let work = 0;
  const counted: Policy = (each, chance) => {
    work += 2 + each.pieces.length;
    return instinct(each, chance);
  };
  let field = candidates(duel, random).map((choice, index) => ({ choice, sum: 0, favour: index === 0 ? TRUST : 0 }));
  for (let round = 0; round < MOST_ROUNDS && field.length > 1 && work < WORK; round++) {
    const [world, seed] = [imagine(view, random), random(2 ** 30)];
    const tried = field.flatMap((entry) => {
      if (work >= WORK) return [];
      const end = playOut(world, entry.choice, counted, ({ turn }) => turn <= duel.turn + TURNS_AHEAD, seeded(seed));
      const score = advantage(end, seat);
      return {
        ...entry,
        sum:
          entry.sum +
          entry.favour +
          (end.ending ? Math.sign(score) * CLAMP + score / 10 - (Math.sign(score) * WON) / 20 : score),
      };
    });
    field = tried
      .sort((a, b) => b.sum - a.sum)
      .slice(0, round === 0 ? undefined : Math.max(2, Math.ceil(tried.length / 2)));
  }
  return field[0]?.choice as Choice;
}

/** The medium bot's choice comes first. */
function candidates(duel: Duel, random: Random): Choice[] {
  const all = [medium(duel, random), ...alternatives(duel, random)];
  const keys = all.map((choice) => JSON.stringify(choice, (key, value) => (key === 'card' ? undefined : value)));
  return all.filter((_, index) => keys.indexOf(keys[index] as string) === index).slice(0, MOST_CANDIDATES);
}

function alternatives(duel: Duel, random: Random): Choice[] {
  switch ((duel.question as Question).kind) {
    case 'play': {
      const attacks = attacksOf(duel).map((attack): Choice => ({ kind: 'attack', attackers: idsOf(attack) }));
      return [{ kind: 'end' }, ...rankedAttunings(duel).slice(0, 4), ...attacks.slice(-4), ...castings(duel)];
    }
    case 'window':
      return [{ kind: 'pass' }, ...castings(duel)];
    case 'aim':
      return aims(duel);
    case 'block': {
      const { blocks } = idle(duel, random) as Extract<Choice, { kind: 'block' }>;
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
