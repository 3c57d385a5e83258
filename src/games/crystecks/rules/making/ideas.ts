import type { Crystal } from '../cards/crystals.ts';
import { type Effect, parseCode } from '../cats/codes.ts';
import type { Keyword } from '../cats/keywords.ts';
import { rulesFrom } from '../sets/notation.ts';

/** Abilities that belong together. Each effect's amount is the most that it may grow to. */
export type Idea = readonly (Keyword | Effect)[];

/** What a crystal likes to do on each sort of card. A rider is a small extra that uses up a spell's or charm's budget. */
type Ideas = Readonly<
  Record<
    'keywords' | 'fiend' | 'spell' | 'cantrip' | 'fiend-charm' | 'battlefield-charm' | 'player-charm' | 'riders',
    readonly Idea[]
  >
>;

/** Model-written, in the notation of the vanilla sets, with semicolons between ideas. One given twice is twice as likely. */
export const IDEAS: Readonly<Record<Crystal, Ideas>> = [
  ideas({
    keywords: 'towering; tireless',
    fiend: `heal 4; draw; damage 2; dies draw; dies damage 3; blocks heal 2; attacks strengthen itself 2; grow 2; shatter;
      dies grow 2; highAttunement grow itself 2; upkeep heal; attacks strengthen allies`,
    spell: 'draw 3; damage enemyFiend 6; damage 5; grow 3; grow allies 2',
    cantrip: 'damage enemyFiend 5; strengthen 4; strengthen allies 2; grow 2',
    'fiend-charm': 'standing grow itself 4; standing grow itself 2, attacks heal 2; standing grow itself 2, dies draw',
    'battlefield-charm': 'standing grow allies; upkeep damage opponent 2; upkeep draw; upkeep grow',
    'player-charm': 'upkeep damage charmedPlayer 2',
    riders: 'heal 4; draw; damage opponent 2',
  }),
  ideas({
    keywords: 'eager; eager; eager; keen; surging',
    fiend: `damage 3; damage opponent 3; dies damage 3; dies damage opponent 3; attacks damage opponent 2; attacks enrage itself 3;
      attacks enrage allies 2; attacks damage enemyFiend 2; standing sharpen kin passion; hits sharpen itself 2; dies make 2;
      spell damage opponent 2; cantrip sharpen itself; allyArrives damage opponent; anyDies damage opponent; damage enemyFiends 2;
      attuning damage opponent; withKin passion damage 3; standing teach eager allies; hits make; allyDies damage 2`,
    spell:
      'damage 6; damage 6; damage enemyFiend 7; damage enemyFiends 3; make 4; sharpen allies 2; damage enemyFiend 4, damage opponent 4',
    cantrip:
      'damage 5; damage enemyFiend 6; enrage 4, lend keen; enrage allies 3; damage enemyFiends 2; damage enemyFiend 3, damage opponent 3',
    'fiend-charm': `standing grow itself 3, standing teach eager itself; standing sharpen itself 3, standing teach keen itself;
      standing grow itself 2, attacks damage opponent 2; standing sharpen itself 4, dies damage 3`,
    'battlefield-charm':
      'standing sharpen allies 2; upkeep damage 2; allyArrives damage opponent 2; allyDies damage 2; attuning damage 2',
    'player-charm': 'bearerUpkeep damage charmedPlayer 3',
    riders: 'damage opponent 3; damage opponent 3; make 2',
  }),
  ideas({
    keywords: 'surging; surging; towering; towering; tireless; veiled',
    fiend: `attune; attune; heal 4; grow 2; recall; dies make 2; dies grow 2; attacks strengthen itself 2; attuning grow itself;
      highAttunement grow itself 3; standing grow kin lively; blocks heal 3; grow allies; attacks strengthen allies 2; make 2;
      allyArrives heal; upkeep grow itself; hits grow itself; standing teach surging allies; revive; withKin lively grow itself 2`,
    spell: 'grow 4; grow allies 2; attune 2; make 4; recall, grow 2; revive; strengthen allies 3',
    cantrip: 'strengthen 5; strengthen 4, lend surging; strengthen allies 2; grow 3; strengthen 3, ready',
    'fiend-charm': `standing grow itself 4; standing grow itself 4, standing teach surging itself; standing grow itself 3, dies make 2;
      standing grow itself 2, upkeep grow itself`,
    'battlefield-charm': 'standing grow allies 2; upkeep make; attuning grow; upkeep grow; standing grow kin lively 2',
    'player-charm': 'bearerUpkeep make charmedPlayer',
    riders: 'heal 4; heal 4; make 2',
  }),
  ideas({
    keywords: 'drifting; leeching; leeching; towering; surging',
    fiend: `heal 4; draw 2; draw; recall; dies draw; dies heal 4; attacks heal 2; blocks shield itself 2; shield itself 3; drain 2; dismiss;
      healing grow itself; end heal 2; hits draw; upkeep draw; revive; spell draw; dull 2; standing grow kin caring; allyDies heal 2;
      withKin caring draw; anyDies heal 2`,
    spell: 'draw 3; draw 3; drain 5; drain 5; revive; recall, draw; dismiss, draw; weaken enemyFiends 2; weaken 5',
    cantrip: 'drain 4; weaken 4; dismiss; shield 4, draw; dull 4, draw; draw 2',
    'fiend-charm': `standing dull itself 5; standing grow itself 3, attacks heal 2; standing grow itself 3, standing teach leeching itself;
      standing grow itself 2, hits draw; standing grow itself 2, standing teach drifting itself`,
    'battlefield-charm':
      'upkeep draw; draw, end heal 2; upkeep drain; standing grow kin caring 2; standing dull enemyFiends',
    'player-charm': 'bearerUpkeep drain charmedPlayer 2; bearerUpkeep draw charmedPlayer',
    riders: 'heal 4; heal 4; draw',
  }),
  ideas({
    keywords: 'drifting; drifting; drifting; drifting; eager; tireless; veiled',
    fiend: `dismiss; lull; draw; attacks exhaust; cantrip sharpen itself; cantrip draw; dies make 2; dull 2; hits draw; make 2; heal 3;
      standing teach drifting allies; standing grow kin gentle; allyArrives strengthen itself; attacks weaken; lull enemyFiends;
      dies dismiss; teach drifting; withKin gentle draw`,
    spell: 'make 4; dismiss, draw 2; draw 3; lull enemyFiends; weaken 5; grow 2, teach drifting; dismiss enemyFiends',
    cantrip:
      'dismiss; dismiss; lull, draw; weaken 4; strengthen 3, lend drifting; strengthen 3, ready; make 3; weaken enemyFiends 2',
    'fiend-charm': `standing grow itself 3, standing teach drifting itself; standing dull itself 5; standing grow itself 2, attacks exhaust;
      standing sharpen itself 3, standing teach drifting itself`,
    'battlefield-charm':
      'standing teach drifting allies; upkeep make; upkeep lull; upkeep draw; standing grow kin gentle 2',
    'player-charm': 'bearerUpkeep make charmedPlayer',
    riders: 'draw; draw; heal 3; make',
  }),
  ideas({
    keywords: 'drifting; keen; veiled; leeching',
    fiend: `discard 2; discard; drain 2; wither 2; dies drain opponent 2; dies discard; dies wither 2; hits discard; hits draw; draw; borrow;
      cantrip enrage itself 2; allyDies drain; allyDies grow itself; anyDies drain opponent; attacks weaken; attacks drain opponent;
      standing sharpen kin playful; destroy; withKin playful discard; spell drain opponent 2; weaken enemyFiends`,
    spell: 'discard 2; wither 4; destroy; borrow, drain opponent 3; drain 5; draw 2, discard; wither enemyFiends 2',
    cantrip: 'cancel; cancel; drain 4; weaken 5; wither 3; destroy; enrage 3, lend keen; borrow',
    'fiend-charm': `standing wither itself 4; standing grow itself 2, hits discard; standing sharpen itself 3, standing teach drifting itself;
      standing grow itself 3, dies drain 2`,
    'battlefield-charm':
      'allyDies drain 2; upkeep wither; anyDies drain opponent; standing wither enemyFiends; upkeep draw',
    'player-charm': 'bearerUpkeep drain charmedPlayer 2; bearerUpkeep discard charmedPlayer',
    riders: 'drain opponent 2; drain opponent 2; draw; discard',
  }),
  ideas({
    keywords: 'tireless; tireless; keen; keen; towering',
    fiend: `shield itself 3; shield itself 3; make 2; lull; attacks exhaust; blocks shield itself 2; heal 3; shield allies 2; end make;
      standing grow kin orderly; standing grow allies; allyArrives shield itself; attacks strengthen allies; damage enemyFiend 3; destroy;
      healing damage; withKin orderly grow itself 2; dies shield allies 2; blocks damage enemyFiend 2; attuning shield you 2`,
    spell:
      'destroy; destroy; make 4; damage enemyFiend 6; grow allies 2; damage enemyFiends 3; destroy allFiends; wither 4',
    cantrip:
      'damage enemyFiend 5; strengthen 3, shield 3; strengthen allies 2; lull, make 2; destroy; strengthen 3, ready',
    'fiend-charm': `standing dull itself 5; standing grow itself 3, standing teach tireless itself; standing wither itself 4;
      standing grow itself 3, shield itself 3; standing grow itself 2, standing teach keen itself`,
    'battlefield-charm':
      'standing grow allies 2; end make; upkeep lull; standing grow kin orderly 2; upkeep damage 2; upkeep shield allies',
    'player-charm': 'bearerUpkeep damage charmedPlayer 2; bearerUpkeep make charmedPlayer',
    riders: 'heal 3; shield you 4; make 2',
  }),
];

function ideas(lists: Readonly<Record<keyof Ideas, string>>): Ideas {
  const read = (idea: string): Idea =>
    rulesFrom(`common 1 spell: ${idea}`).effects.flatMap((code) => parseCode(code) ?? []);
  return Object.fromEntries(Object.entries(lists).map(([sort, list]) => [sort, list.split(';').map(read)])) as Record<
    keyof Ideas,
    Idea[]
  >;
}
