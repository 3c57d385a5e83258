import type { Background, Tint } from '../cards/art.ts';
import type { Crystal } from '../cards/crystals.ts';
import type { StickerId } from '../cards/stickers.ts';

export type Prop = readonly [StickerId, Tint];

/** What the pictures of one crystal are made of. */
interface Scenery {
  /** Each with the tints that stand out against it. */
  readonly backgrounds: readonly (readonly [Background, ...Tint[]])[];
  /** Large, behind the subject. */
  readonly auras: readonly Prop[];
  /** In the lower corners. */
  readonly ground: readonly Prop[];
  /** Small, in the air. */
  readonly motes: readonly Prop[];
}

/** Where the subject needs a shadow to stand out. On the others it glows. */
export const BRIGHT: readonly Background[] = [
  'glade',
  'meadow',
  'sunset',
  'falls',
  'clouds',
  'peaks',
  'dream',
  'dawn',
  'temple',
];

// biome-ignore format: a line for each list
export const SCENERY: Readonly<Record<Crystal, Scenery>> = [
  {
    backgrounds: [['cave', 'pearl', 'rainbow', 'ice', 'rose'], ['stars', 'pearl', 'rainbow'], ['deepwood', 'rainbow', 'pearl']],
    auras: [['polar-star', 'ice'], ['star-swirl', 'violet'], ['shatter', 'rainbow']],
    ground: [['crystal-growth', 'violet'], ['crystal-cluster', 'ice'], ['crystal-cluster', 'orchid'], ['rune-stone', 'stone']],
    motes: [['sparkles', 'pearl'], ['floating-crystal', 'rainbow'], ['polar-star', 'ice']],
  },
  {
    backgrounds: [['emberwood', 'gold', 'amber', 'ember'], ['volcano', 'amber', 'gold', 'ember'], ['sunset', 'ruby'], ['stars', 'ember', 'ruby'], ['deepwood', 'ember']],
    auras: [['flame', 'ruby'], ['fire-ring', 'ember'], ['sun', 'ruby']],
    ground: [['flame', 'ember'], ['campfire', 'ember'], ['fire', 'gold'], ['burning-forest', 'ember']],
    motes: [['fire', 'gold'], ['fire', 'ember'], ['sparkles', 'gold'], ['maple-leaf', 'ember']],
  },
  {
    backgrounds: [['glade', 'amber', 'pearl', 'gold'], ['deepwood', 'lime', 'jade', 'amber'], ['meadow', 'leaf', 'jade'], ['aurora', 'lime']],
    auras: [['willow-tree', 'leaf'], ['ink-swirl', 'leaf'], ['oak', 'jade']],
    ground: [['fern', 'leaf'], ['high-grass', 'lime'], ['grass-mushroom', 'ruby'], ['daisy', 'rose'], ['sprout', 'lime']],
    motes: [['butterfly', 'gold'], ['oak-leaf', 'lime'], ['sparkles', 'lime'], ['dragonfly', 'ice']],
  },
  {
    backgrounds: [['moonpool', 'pearl', 'sky', 'ice'], ['depths', 'jade', 'pearl', 'ice'], ['falls', 'sea', 'pearl'], ['stars', 'sky']],
    auras: [['water-drop', 'sea'], ['vortex', 'sky'], ['moon', 'sky']],
    ground: [['reed', 'jade'], ['lotus', 'rose'], ['big-wave', 'sky'], ['lily-pads', 'jade'], ['water-splash', 'ice']],
    motes: [['bubbles', 'ice'], ['water-drop', 'ice'], ['dragonfly', 'jade'], ['sparkles', 'ice']],
  },
  {
    backgrounds: [['clouds', 'sky', 'jade', 'sea'], ['aurora', 'ice', 'pearl'], ['peaks', 'ice', 'pearl', 'jade'], ['stars', 'ice']],
    auras: [['wind-slap', 'pearl'], ['ink-swirl', 'pearl'], ['snowflake-2', 'ice']],
    ground: [['cloud', 'pearl'], ['crystal-cluster', 'ice'], ['dandelion-flower', 'pearl'], ['cloud', 'ice']],
    motes: [['feather', 'pearl'], ['snowflake-2', 'ice'], ['maple-leaf', 'amber'], ['dove', 'pearl']],
  },
  {
    backgrounds: [['toadstools', 'pearl', 'rose', 'orchid'], ['dream', 'violet', 'pearl'], ['stars', 'orchid', 'rose'], ['cave', 'orchid', 'rose']],
    auras: [['vortex', 'orchid'], ['moon', 'violet'], ['star-swirl', 'orchid']],
    ground: [['grass-mushroom', 'violet'], ['candle-light', 'gold'], ['shut-rose', 'orchid'], ['mushroom-gills', 'rose']],
    motes: [['sparkles', 'rose'], ['butterfly', 'orchid'], ['night-sleep', 'gold'], ['bat', 'violet']],
  },
  {
    backgrounds: [['temple', 'gold', 'pearl'], ['dawn', 'pearl'], ['stars', 'gold'], ['cave', 'gold', 'amber']],
    auras: [['sun', 'gold'], ['heraldic-sun', 'amber'], ['polar-star', 'gold']],
    ground: [['vertical-banner', 'ruby'], ['crystal-cluster', 'gold'], ['candle-light', 'gold'], ['daisy', 'gold']],
    motes: [['polar-star', 'pearl'], ['dove', 'pearl'], ['sparkles', 'gold'], ['bee', 'gold']],
  },
];
