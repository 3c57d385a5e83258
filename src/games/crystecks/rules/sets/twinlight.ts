import type { CardSet } from '../cards/card.ts';
import { setFrom } from './notation.ts';
import { TWINLIGHT_PICTURES } from './pictures/twinlight.ts';

export const TWINLIGHT: CardSet = setFrom(
  { id: 'twinlight', name: 'Twinlight', serbian: { name: 'Dvosjaj' }, paradigm: 'prismatic' },
  TWINLIGHT_PICTURES,
  `
Kindling Imp          | Đavolak palikuća    | Imp     | common 1R 3/2 impatient: dies damage
Fire Bloom            | Ognjeni cvet        |         | common 1R cantrip: damage enemyFiend 3
Blaze Boar            | Plameni vepar       | Boar    | uncommon 1RG 3/3 passion stubborn: eager, surging
Pyre Jester           | Luda s lomače       | Imp     | rare 2RM 2/2 playful wrath: eager, anyDies damage
Ashwing Firebird      | Žar-ptica           | Bird    | mythic 2RR 4/3 passion: eager, dies make

Bramble Wolf          | Vuk iz kupinjaka    | Wolf    | common 2G 3/3 lively: surging, towering
Seed Song             | Pesma semena        |         | common 2G spell: attune 2, heal
Lily Toad             | Žaba s lokvanja     | Frog    | uncommon GB 2/3 caring simple: attuning heal
Wildfire Stag         | Jelen požarnik      | Deer    | rare 2GR 3/2 passion simple: surging, damage 2
Antlered King         | Rogati kralj        | Spirit  | mythic 3GG 3/3 adaptive: tireless, grow allies

Pond Turtle           | Barska kornjača     | Turtle  | common 1B 2/2 undeterred: towering, blocks heal 2
Undertow              | Vir                 |         | common 1B spell: drain enemyFiend 2, heal
Pearl Warden          | Čuvarka bisera      | Fairy   | uncommon 1BY 2/3 caring: towering, healing shield itself, heal
Marsh Hydra           | Močvarna aždaja     | Serpent | rare 3BG 3/4 adaptive excessive: towering, surging, recall
Queen of Still Waters | Kraljica tihih voda | Fairy   | mythic 3BB 2/2 sophisticated: upkeep draw

Breeze Moth           | Leptir povetarac    | Moth    | common 1C 2/2 gentle: drifting, tireless
Seeds on the Wind     | Seme na vetru       |         | common 2C cantrip: make 3
Mirror Magpie         | Svraka s ogledalom  | Bird    | uncommon 1CM 2/2 clever: drifting, cantrip draw
Kite Captain          | Kapetan vetrova     | Fairy   | rare 1CY 3/2 orderly: drifting, tireless
Zephyr Queen          | Kraljica lahora     | Fairy   | mythic 2CC 2/2 gentle: drifting, standing sharpen allies

Gloom Bat             | Sumračni šišmiš     | Bat     | common M 1/1 conniving: dies drain
Toadstool Hex         | Urok muhare         |         | common 3M player: bearerUpkeep drain
Candle Witch          | Veštica sa svećom   | Witch   | uncommon 1MR 2/1 conniving: allyDies damage, dies make 2
Dream Thief           | Kradljivac snova    | Spirit  | rare 1MC 2/2 clever deceitful: drifting, veiled, hits discard
Laughing Shadow       | Nasmejana senka     | Spirit  | mythic 2MM 2/3 playful: keen, allyDies drain

Beetle Knight         | Vitez jelenak       | Beetle  | common Y 1/1 proud: towering, shield itself
Amber Cage            | Kavez od ćilibara   |         | common 1Y fiend: wither itself 2
Firefly Shepherd      | Pastir svitaca      | Fairy   | uncommon 1YC 2/1 gentle: make 2
Sun Priestess         | Sveštenica sunca    | Fairy   | rare 1YB 1/3 caring: leeching, tireless, healing damage
Noon Judgement        | Podnevni sud        |         | mythic 3YY spell: damage allFiends 3
`,
);
