import type { Random } from '../../../../core/random.ts';
import type { PrintedCard } from '../cards/card.ts';
import { type Deck, MOST_COPIES } from '../cards/deck.ts';
import { VANILLA_SETS } from './vanilla.ts';

export type Starter = Deck & { readonly id: string };

export const STARTERS: readonly Starter[] = [
  starter(
    ['wildfire', 'Wildfire', 'Šumski požar'],
    `Ember Fox, Hotfoot Hare, Bonfire Dancer, Moss Badger, Hungry Hedgehog, Cinder Hart, Blaze Boar, Bramble Wolf,
    Wildfire Stag, Thicket Bear, Old Smoulder, Spark Flick, Sudden Spring, Ring of Embers, Fire Bloom`,
  ),
  starter(
    ['deep-roots', 'Deep Roots', 'Duboki koreni'],
    `Acorn Keeper, Lily Toad, Moss Badger, Bramble Wolf, Thicket Bear, Elder Oak, Marsh Hydra, River Serpent,
    Lurker in the Mere, Toadstool Giant, Seed Song, Undertow, Moonlit Study, Second Sunrise, Bark Mantle`,
  ),
  starter(
    ['healing-light', 'Healing Light', 'Lekovita svetlost'],
    `Dew Sprite, Brook Otter, Pond Turtle, Amber Sentry, Pearl Warden, Sun Priestess, Silver Heron, Swan Maiden,
    Sundial Golem, Noonday Lion, Wishing Well, Undertow, Sunbeam, Final Word, Amber Cage`,
  ),
  starter(
    ['wisp-parade', 'Wisp Parade', 'Povorka iskri'],
    `Beetle Knight, Dandelion Sprite, Amber Sentry, Honey Herald, Firefly Shepherd, Kite Captain, Owl Magistrate,
    Drowsy Sloth, Zephyr Queen, Queen of the Hive, Sky Whale, Seeds on the Wind, Banner of Dawn, Sunbeam, Gust`,
  ),
  starter(
    ['sky-tricks', 'Sky Tricks', 'Nebeske varke'],
    `Dandelion Sprite, Breeze Moth, Cloud Lynx, Mirror Magpie, Trickster Cat, Dream Thief, Mist Falcon, Gale Warden,
    Storm Eagle, Masked Raccoon, Gust, Lullaby, Nightshade, Wilt, Never Mind`,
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
