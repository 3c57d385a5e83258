import type { CardSet } from '../cards/card.ts';
import { setFrom } from './notation.ts';
import { HOLLOW_PICTURES } from './pictures/hollow.ts';

export const HOLLOW: CardSet = setFrom(
  { id: 'hollow', name: 'The Hollow', serbian: { name: 'Duplja' }, paradigm: 'void' },
  HOLLOW_PICTURES,
  `
Glass Beetle      | Staklena buba       | Beetle   | common 1 1/2
Crystal Fawn      | Kristalno lane      | Deer     | common 2 2/2: tireless, towering
Geode Tortoise    | Kornjača geoda      | Turtle   | common 3 2/4: towering
Quartz Golem      | Kvarcni golem       | Golem    | common 4 4/4: towering
Lost Lantern      | Izgubljeni fenjer   |          | common 2 spell: draw, heal 3
Shard Toss        | Hitac krhotinom     |          | common 2 cantrip: damage enemyFiend 2, shatter

Hotfoot Hare      | Zec vrelih šapa     | Hare     | common 1R 3/1 passion impatient: eager
Ring of Embers    | Prsten od žara      |          | uncommon R fiend: standing sharpen itself 2, standing teach eager itself, standing teach surging itself
Coal Salamander   | Daždevnjak iz žara  | Lizard   | uncommon 2R 3/2 excitement: eager, dies make
Falling Stars     | Zvezde padalice     |          | rare 2RR spell: damage enemyFiends 2, damage opponent

Thicket Bear      | Medved iz čestara   | Bear     | common 3G 4/4 simple: surging
Hungry Hedgehog   | Gladni jež          | Hedgehog | uncommon 1G 1/1 adaptive: attuning grow itself
Bark Mantle       | Plašt od kore       |          | uncommon 1G fiend: standing grow itself 2, standing teach tireless itself, heal
Toadstool Giant   | Div muhara          | Fungus   | rare 5GG 7/7 simple: surging

Dew Sprite        | Vila rose           | Fairy    | common B 1/1 caring: heal 2
Wishing Well      | Bunar želja         |          | uncommon 1B battlefield: draw, end heal
River Serpent     | Rečna guja          | Serpent  | uncommon 4B 4/3 undeterred: surging, draw
Swan Maiden       | Devojka labudica    | Bird     | rare 2BB 3/3 caring: drifting, leeching

Drowsy Sloth      | Pospani lenjivac    | Sloth    | common 2C 2/2 lazy: towering, lull
Lullaby           | Uspavanka           |          | uncommon 1C cantrip: lull, draw
Mist Falcon       | Soko iz magle       | Bird     | uncommon 2C 3/2 relaxed: drifting
Gale Warden       | Čuvar oluje         | Spirit   | rare 3C 3/1 apathetic: drifting, dismiss

Trickster Cat     | Mačak varalica      | Cat      | common 1M 2/2 playful: cantrip enrage itself 2
Graveside Crow    | Vrana zloslutnica   | Bird     | uncommon 2M 2/1 conniving: drifting, veiled, allyDies grow itself
Wilt              | Uvenuće             |          | uncommon 1M cantrip: wither 2
Mesmer Moth       | Leptir opsenar      | Moth     | rare 3M 2/2 deceitful: discard 2

Sundial Golem     | Golem sunčanog sata | Golem    | common 3Y 3/4 orderly cold: tireless, shield itself
Final Word        | Poslednja reč       |          | uncommon 3Y spell: destroy, heal 2
Owl Magistrate    | Sova sudija         | Bird     | uncommon 2Y 2/2 proud close-minded: withKin orderly grow itself 2
Queen of the Hive | Matica              | Bee      | rare 3YY 2/2 proud: tireless, end make
`,
);
