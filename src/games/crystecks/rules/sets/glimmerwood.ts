import type { CardSet } from '../cards/card.ts';
import { setFrom } from './notation.ts';
import { GLIMMERWOOD_PICTURES } from './pictures/glimmerwood.ts';

export const GLIMMERWOOD: CardSet = setFrom(
  { id: 'glimmerwood', name: 'Glimmerwood', serbian: { name: 'Svetlogaj' }, paradigm: 'standard' },
  GLIMMERWOOD_PICTURES,
  `
Ember Fox          | Žar-lisica          | Fox     | common R 2/1 passion
Spark Flick        | Varnica             |         | common R cantrip: damage 2
Cinder Hart        | Ugljeni jelen       | Deer    | uncommon 1RR 3/2 passion: eager, damage
Bonfire Dancer     | Igračica oko vatre  | Fairy   | rare 1R 2/2 passion: standing sharpen kin passion
Old Smoulder       | Stari Tinjalo       | Dragon  | mythic 3RR 5/4 passion wrath: surging, attacks damage opponent 2

Moss Badger        | Mahovinasti jazavac | Badger  | common 1G 2/3 stubborn
Sudden Spring      | Naglo proleće       |         | common G cantrip: strengthen 3
Acorn Keeper       | Čuvar žira          | Fairy   | uncommon 1G 1/1 lively: towering, attune
Elder Oak          | Prastari hrast      | Tree    | rare 3GG 5/5 stubborn: towering, blocks heal 2
Mother of Groves   | Majka lugova        | Spirit  | mythic 4GG 6/5 lively: surging, heal 3

Brook Otter        | Vidra s potoka      | Otter   | common 1B 2/2 caring: attacks heal
Moonlit Study      | Nauk na mesečini    |         | common 2B spell: draw 2, heal 3
Silver Heron       | Srebrna čaplja      | Bird    | uncommon 2B 2/2 sophisticated: drifting, leeching, heal
Second Sunrise     | Drugo svitanje      |         | rare 3B spell: revive, heal 2
Lurker in the Mere | Ala iz jezera       | Serpent | mythic 4BB 5/5 excessive: surging, dismiss

Dandelion Sprite   | Vila maslačka       | Fairy   | common C 1/1 gentle: drifting, eager
Gust               | Nalet vetra         |         | common C cantrip: dismiss
Cloud Lynx         | Oblačni ris         | Cat     | uncommon 1C 2/1 relaxed: drifting, cantrip sharpen itself
Sky Whale          | Nebeski kit         | Whale   | rare 4C 4/4 gentle lazy: drifting, heal
Storm Eagle        | Olujni orao         | Bird    | mythic 3CC 4/4 relaxed: drifting, attacks exhaust

Masked Raccoon     | Rakun pod maskom    | Raccoon | common 2M 2/2 deceitful: discard
Nightshade         | Velebilje           |         | common 1M cantrip: drain 2
Never Mind         | Puj pike            |         | uncommon 1M cantrip: cancel
Borrowed Face      | Tuđe lice           |         | rare 2M spell: borrow, draw, drain opponent
Puppet Queen       | Kraljica lutaka     | Witch   | mythic 3MM 3/3 clever conniving: veiled, wither 2

Amber Sentry       | Ćilibarski stražar  | Golem   | common 1Y 2/2 orderly: keen
Sunbeam            | Sunčev zrak         |         | common 1Y cantrip: damage enemyFiend 3
Honey Herald       | Medeni glasnik      | Bee     | uncommon 2Y 2/2 orderly: tireless, make
Banner of Dawn     | Barjak zore         |         | rare 1YY battlefield: make, standing grow allies
Noonday Lion       | Podnevni lav        | Lion    | mythic 3YY 4/4 proud: keen, tireless, shield itself
`,
);
