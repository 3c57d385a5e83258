import type { CardSet } from '../cards/card.ts';
import { setFrom } from './notation.ts';
import { HOLLOW_PICTURES } from './pictures/hollow.ts';

export const HOLLOW: CardSet = setFrom(
  { id: 'hollow', name: 'The Hollow', serbian: { name: 'Duplja' }, paradigm: 'void' },
  HOLLOW_PICTURES,
  `
Glass Beetle      | Staklena buba       | Beetle   | common 1 2/1
Crystal Fawn      | Kristalno lane      | Deer     | common 2 2/3: tireless, towering
Geode Tortoise    | Kornjača geoda      | Turtle   | common 3 2/4: towering, tireless
Quartz Golem      | Kvarcni golem       | Golem    | common 4 3/4: towering, tireless
Lost Lantern      | Izgubljeni fenjer   |          | common 2 spell: draw, heal 3
Shard Toss        | Hitac krhotinom     |          | common 2 cantrip: damage enemyFiend 2, shatter

Hotfoot Hare      | Zec vrelih šapa     | Hare     | common 1R 3/1 passion impatient: eager
Ring of Embers    | Prsten od žara      |          | uncommon R fiend: sharpen itself 2, teach surging itself
Coal Salamander   | Daždevnjak iz žara  | Lizard   | uncommon 2R 3/2 excitement: eager, towering, dies make
Falling Stars     | Zvezde padalice     |          | rare 3R spell: damage enemyFiends, damage 2

Thicket Bear      | Medved iz čestara   | Bear     | common 3G 3/4 simple: surging, towering
Hungry Hedgehog   | Gladni jež          | Hedgehog | uncommon 1G 1/2 adaptive: towering, attuning grow itself
Bark Mantle       | Plašt od kore       |          | uncommon 1G fiend: standing grow itself, standing teach tireless itself, heal 3
Toadstool Giant   | Div muhara          | Fungus   | rare 5GG 7/7 simple: surging, towering

Dew Sprite        | Vila rose           | Fairy    | common B 1/1 caring: heal 2
Wishing Well      | Bunar želja         |          | uncommon 1B battlefield: draw, end heal
River Serpent     | Rečna guja          | Serpent  | uncommon 4B 4/3 undeterred: surging, draw
Swan Maiden       | Devojka labudica    | Bird     | rare 2BB 2/3 caring: drifting, leeching, heal

Drowsy Sloth      | Pospani lenjivac    | Sloth    | common 3C 2/3 lazy: towering, lull
Lullaby           | Uspavanka           |          | uncommon 1C cantrip: exhaust, weaken 2
Mist Falcon       | Soko iz magle       | Bird     | uncommon 2C 3/2 relaxed: drifting
Gale Warden       | Čuvar oluje         | Spirit   | rare 3C 2/1 apathetic: drifting, dismiss

Trickster Cat     | Mačak varalica      | Cat      | common 1M 3/2 playful: cantrip enrage itself
Graveside Crow    | Vrana zloslutnica   | Bird     | uncommon 2M 2/2 conniving: drifting, veiled, dies drain
Wilt              | Uvenuće             |          | uncommon 1M cantrip: wither 2
Mesmer Moth       | Leptir opsenar      | Moth     | rare 3M 3/1 deceitful: discard 2

Sundial Golem     | Golem sunčanog sata | Golem    | common 3Y 2/5 orderly cold: tireless, shield itself
Final Word        | Poslednja reč       |          | uncommon 3Y spell: destroy
Owl Magistrate    | Sova sudija         | Bird     | uncommon 2Y 3/3 proud close-minded: towering, withKin orderly shield itself
Queen of the Hive | Matica              | Bee      | rare 3YY 2/2 proud: tireless, end make
`,
);
