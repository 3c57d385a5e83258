// Rules of thumb for combat. They read power, health and keywords, and no effect.
import { has } from '../rules/cats/keywords.ts';
import { idsOf } from '../rules/cats/targets.ts';
import { lethalTo, mayBlock, possibleAttackers } from '../rules/duel/combat.ts';
import { type Block, type Duel, fiendsOf, type Id, other, type Piece, sideOf } from '../rules/duel/state.ts';
import { lifeWorth, pieceWorth } from './worth.ts';

/** The risk of meeting a blocker of equal worth. A fiend that nothing can block runs none. */
const EVEN_TRADE = 30;
/** The opponent's next attack is less certain than this one. */
const REVENGE_WEIGHT = 0.7;
/** While the attack would be lethal, each point of damage that is stopped outweighs any fiend. */
const DESPERATION = 200;
const MOST_PAIRED = 4;

/** Blocks the strongest attacker first, each in the way that gains most, and gives up a fiend rather than lose. */
export function blocksAgainst(attackers: readonly Piece[], defenders: readonly Piece[], life: number): Block[] {
  const blocks: Block[] = [];
  let free = defenders;
  let coming = attackers.reduce((sum, { power }) => sum + power, 0);
  for (const attacker of attackers.toSorted((a, b) => b.power - a.power)) {
    let best = { gain: 0, team: [] as readonly Piece[], stopped: 0 };
    for (const team of teamsOf(
      free.filter((fiend) => mayBlock(fiend, attacker)),
      attacker,
    )) {
      const { loss, through } = clash(attacker, team);
      const stopped = attacker.power - through;
      const relief =
        life > coming ? lifeWorth(life - coming + stopped) - lifeWorth(life - coming) : DESPERATION * stopped;
      if (loss + relief > best.gain) best = { gain: loss + relief, team, stopped };
    }
    coming -= best.stopped;
    free = free.filter((fiend) => !best.team.includes(fiend));
    blocks.push(...best.team.map(({ id }) => ({ blocker: id, attacker: attacker.id })));
  }
  return blocks;
}

/** The attacks that are worth thinking about, each made of the safest fiends. There are at most five. */
export function attacksOf(duel: Duel): Piece[][] {
  const defenders = fiendsOf(duel, other(duel.active));
  const riskTo = (fiend: Piece): number =>
    Math.max(
      0,
      ...defenders.filter((each) => mayBlock(each, fiend)).map((each) => EVEN_TRADE + clash(fiend, [each]).loss),
    );
  const ranked = possibleAttackers(duel)
    .filter(({ power }) => power > 0)
    .map((fiend) => ({ fiend, risk: riskTo(fiend) }))
    .sort((a, b) => a.risk - b.risk || b.fiend.power - a.fiend.power);
  const [all, safe] = [ranked.length, ranked.filter(({ risk }) => risk <= EVEN_TRADE).length];
  const sizes = new Set([Math.min(1, all), safe, Math.ceil(all / 2), all - 1, all].filter((size) => size > 0));
  return Array.from(sizes, (size) => ranked.slice(0, size).map(({ fiend }) => fiend));
}

/** Weighs what each attack would win against what the opponent could then do in return. */
export function attackers(duel: Duel): Id[] {
  const attacks = attacksOf(duel);
  if (attacks.length === 0) return [];
  const [mine, theirs] = [fiendsOf(duel, duel.active), fiendsOf(duel, other(duel.active))];
  const [myLife, theirLife] = [lifeOf(duel, duel.active), lifeOf(duel, other(duel.active))];
  let best = { gain: -Infinity, attack: [] as Piece[] };
  for (const attack of [[], ...attacks]) {
    const { gain, dead, isLethal } = assault(attack, theirs, theirLife);
    const guards = mine.filter((fiend) => !dead.includes(fiend) && (!attack.includes(fiend) || has(fiend, 'tireless')));
    const avengers = theirs.filter((fiend) => !dead.includes(fiend) && !fiend.lulled);
    const net = isLethal ? gain : gain - REVENGE_WEIGHT * Math.max(0, assault(avengers, guards, myLife).gain);
    if (net > best.gain) best = { gain: net, attack };
  }
  return idsOf(best.attack);
}

export function lifeOf(duel: Duel, seat: number): number {
  const { health, shield } = sideOf(duel, seat);
  return health + shield;
}

function assault(attack: readonly Piece[], defenders: readonly Piece[], life: number): Assault {
  const blocks = blocksAgainst(attack, defenders, life);
  const dead: Piece[] = [];
  let [gain, left] = [0, life];
  for (const attacker of attack) {
    const team = defenders.filter(({ id }) =>
      blocks.some((each) => each.blocker === id && each.attacker === attacker.id),
    );
    const fought = clash(attacker, team);
    gain -= fought.loss;
    left -= fought.through;
    dead.push(...fought.dead);
  }
  return { gain: gain + lifeWorth(life) - lifeWorth(left), dead, isLethal: left <= 0 };
}

interface Assault {
  readonly gain: number;
  readonly dead: readonly Piece[];
  readonly isLethal: boolean;
}

/** Each blocker alone, and each pair that can kill the attacker when neither could alone. */
function teamsOf(able: readonly Piece[], attacker: Piece): Piece[][] {
  const weak = able.filter(({ power }) => power < lethalTo(attacker)).slice(0, MOST_PAIRED);
  const pairs = weak.flatMap((one, index) => weak.slice(index + 1).map((two) => [one, two]));
  const deadly = pairs.filter((pair) => pair.reduce((sum, { power }) => sum + power, 0) >= lethalTo(attacker));
  return [...able.map((fiend) => [fiend]), ...deadly];
}

/** `loss` is the attacker's worth if it dies, less that of the blockers that it kills. */
function clash(attacker: Piece, team: readonly Piece[]): { loss: number; through: number; dead: Piece[] } {
  const isKeen = has(attacker, 'keen');
  const early = team.reduce((sum, fiend) => sum + (has(fiend, 'keen') ? fiend.power : 0), 0);
  let left = !isKeen && early >= lethalTo(attacker) ? 0 : attacker.power;
  let [loss, taken] = [0, 0];
  const dead: Piece[] = [];
  for (const blocker of team) {
    const dies = left >= lethalTo(blocker);
    left = Math.max(0, left - lethalTo(blocker));
    if (!(dies && isKeen) || has(blocker, 'keen')) taken += blocker.power;
    if (dies) loss -= pieceWorth(blocker);
    if (dies) dead.push(blocker);
  }
  if (taken >= lethalTo(attacker)) loss += pieceWorth(attacker);
  if (taken >= lethalTo(attacker)) dead.push(attacker);
  return { loss, through: team.length === 0 || has(attacker, 'surging') ? left : 0, dead };
}
