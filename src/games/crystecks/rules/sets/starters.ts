import type { Random } from '../../../../core/random.ts';
import type { PrintedCard } from '../cards/card.ts';
import { type Deck, MOST_COPIES } from '../cards/deck.ts';
import { VANILLA_SETS } from './vanilla.ts';

export type Starter = Deck & { readonly id: string };

export const STARTERS: readonly Starter[] = [
  starter(
    ['wildfire', 'Wildfire', 'Šumski požar'],
    `Ember Fox, Ashwing Firebird, Bonfire Dancer, Moss Badger, Coal Salamander, Cinder Hart, Blaze Boar, Bramble Wolf,
    Wildfire Stag, Thicket Bear, Old Smoulder, Spark Flick, Antlered King, Elder Oak, Fire Bloom`,
  ),
  starter(
    ['deep-roots', 'Deep Roots', 'Duboki koreni'],
    `Acorn Keeper, Lily Toad, Moss Badger, Bramble Wolf, Dew Sprite, Elder Oak, Marsh Hydra, Mother of Groves,
    Lurker in the Mere, Toadstool Giant, Seed Song, Sudden Spring, Moonlit Study, Second Sunrise, Pond Turtle`,
  ),
  starter(
    ['healing-light', 'Healing Light', 'Lekovita svetlost'],
    `Dew Sprite, Brook Otter, Geode Tortoise, Amber Sentry, Pearl Warden, Sun Priestess, Silver Heron, Swan Maiden,
    Sundial Golem, Queen of Still Waters, Wishing Well, Undertow, Shard Toss, Final Word, Amber Cage`,
  ),
  starter(
    ['wisp-parade', 'Wisp Parade', 'Povorka iskri'],
    `Noonday Lion, Dandelion Sprite, Amber Sentry, Honey Herald, Firefly Shepherd, Kite Captain, Owl Magistrate,
    Drowsy Sloth, Zephyr Queen, Queen of the Hive, Sky Whale, Seeds on the Wind, Banner of Dawn, Sunbeam, Final Word`,
  ),
  starter(
    ['sky-tricks', 'Sky Tricks', 'Nebeske varke'],
    `Sky Whale, Breeze Moth, Cloud Lynx, Mirror Magpie, Mesmer Moth, Dream Thief, Mist Falcon, Gale Warden,
    Storm Eagle, Masked Raccoon, Drowsy Sloth, Lullaby, Nightshade, Wilt, Puppet Queen`,
  ),
  starter(
    ['last-laugh', 'Last Laugh', 'Poslednji smeh'],
    `Gloom Bat, Ember Fox, Kindling Imp, Coal Salamander, Candle Witch, Pyre Jester, Graveside Crow, Masked Raccoon,
    Laughing Shadow, Mesmer Moth, Toadstool Hex, Spark Flick, Nightshade, Borrowed Face, Falling Stars`,
  ),
];

export function anyStarter(random: Random): Deck {
  const { name, serbian, lines } = STARTERS[random(STARTERS.length)] as Starter;
  return { name, ...(serbian && { serbian }), lines };
}

function starter([id, name, serbian]: readonly [string, string, string], names: string): Starter {
  const cards = VANILLA_SETS.flatMap((set) => set.cards);
  const lines = names.split(/,\s+/).map((wanted) => ({
    card: cards.find((card) => card.name === wanted) as PrintedCard,
    copies: MOST_COPIES,
  }));
  return { id, name, serbian: { name: serbian }, lines };
}
