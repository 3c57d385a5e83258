import type { CardSet } from '../cards/card.ts';
import { setFrom } from './notation.ts';
import { GLIMMERWOOD_PICTURES } from './pictures/glimmerwood.ts';

export const GLIMMERWOOD: CardSet = setFrom(
  { id: 'glimmerwood', name: 'Glimmerwood', serbian: { name: 'Svetlogaj' }, paradigm: 'standard' },
  GLIMMERWOOD_PICTURES,
  `
Ember Fox          | Žar-lisica          | Fox     | common R 2/1 passion
Spark Flick        | Varnica             |         | common R cantrip: damage enemyFiend 2
Cinder Hart        | Ugljeni jelen       | Deer    | uncommon 1RR 2/3 passion: eager, damage
Bonfire Dancer     | Igračica oko vatre  | Fairy   | rare 3R 2/3 passion: standing sharpen allies
Old Smoulder       | Stari Tinjalo       | Dragon  | mythic 3RR 5/4 passion wrath: surging, towering, attacks damage

Moss Badger        | Mahovinasti jazavac | Badger  | common 1G 2/3 stubborn: towering
Sudden Spring      | Naglo proleće       |         | common G cantrip: strengthen 3
Acorn Keeper       | Čuvar žira          | Fairy   | uncommon 1G 1/2 lively: towering, attune
Elder Oak          | Prastari hrast      | Tree    | rare 3GG 5/5 stubborn: towering, blocks heal
Mother of Groves   | Majka lugova        | Spirit  | mythic 4GG 5/5 lively: surging, heal 4

Brook Otter        | Vidra s potoka      | Otter   | common 1B 3/2 caring: attacks heal
Moonlit Study      | Nauk na mesečini    |         | common 2B spell: draw 2, heal
Silver Heron       | Srebrna čaplja      | Bird    | uncommon 2B 2/2 sophisticated: drifting, leeching
Second Sunrise     | Drugo svitanje      |         | rare 3B spell: revive, heal 2
Lurker in the Mere | Ala iz jezera       | Serpent | mythic 4BB 4/5 excessive: surging, dismiss

Dandelion Sprite   | Vila maslačka       | Fairy   | common C 1/1 gentle: drifting, eager
Gust               | Nalet vetra         |         | common 1C cantrip: dismiss
Cloud Lynx         | Oblačni ris         | Cat     | uncommon 1C 2/2 relaxed: drifting, eager
Sky Whale          | Nebeski kit         | Whale   | rare 4C 4/4 gentle lazy: drifting, heal
Storm Eagle        | Olujni orao         | Bird    | mythic 3CC 4/4 relaxed: drifting, attacks exhaust

Masked Raccoon     | Rakun pod maskom    | Raccoon | common 2M 2/2 deceitful: towering, discard
Nightshade         | Velebilje           |         | common 1M cantrip: drain enemyFiend 2
Never Mind         | Puj pike            |         | uncommon 1M cantrip: cancel
Borrowed Face      | Tuđe lice           |         | rare 2M spell: borrow, draw
Puppet Queen       | Kraljica lutaka     | Witch   | mythic 3MM 5/4 clever conniving: veiled, wither

Amber Sentry       | Ćilibarski stražar  | Golem   | common 1Y 2/2 orderly: keen, towering
Sunbeam            | Sunčev zrak         |         | common 1Y cantrip: damage enemyFiend 3
Honey Herald       | Medeni glasnik      | Bee     | uncommon 2Y 2/3 orderly: tireless, make
Banner of Dawn     | Barjak zore         |         | rare 2YY battlefield: standing grow allies, heal
Noonday Lion       | Podnevni lav        | Lion    | mythic 3YY 4/4 proud: keen, tireless
`,
);
