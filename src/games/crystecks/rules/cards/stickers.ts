/** Most are named as in the game-icons package. Cards store these ids, so none is ever removed or renamed. */
export const STICKER_GROUPS = {
  beasts: [
    ...(['fox', 'deer', 'deer-head', 'stag-head', 'rabbit', 'squirrel', 'hedgehog', 'badger', 'boar'] as const),
    ...(['polar-bear', 'wolf-head', 'lynx-head', 'feline', 'cat', 'lion', 'raccoon-head', 'seated-mouse'] as const),
    ...(['beaver', 'otter', 'sloth', 'bison', 'tortoise', 'frog', 'salamander', 'gecko', 'chameleon-glyph'] as const),
    ...(['snake', 'snail'] as const),
  ],
  fliers: [
    ...(['owl', 'barn-owl', 'raven', 'crow-dive', 'hummingbird', 'heron', 'swan', 'dove', 'finch'] as const),
    ...(['eagle-emblem', 'hawk-emblem', 'bat', 'butterfly', 'fairy', 'dragonfly', 'bee', 'scarab-beetle'] as const),
    ...(['flying-beetle'] as const),
  ],
  swimmers: [
    ...(['salmon', 'jellyfish', 'seahorse', 'sea-turtle', 'crab', 'octopus', 'sperm-whale', 'sea-serpent'] as const),
    ...(['sea-dragon', 'oyster-pearl'] as const),
  ],
  folk: [
    ...(['pixie', 'sylph', 'woman-elf-face', 'wizard-face', 'witch-face', 'bad-gnome', 'goblin', 'imp'] as const),
    ...(['rock-golem', 'ice-golem', 'golem-head', 'mermaid', 'unicorn', 'pegasus', 'griffin-symbol'] as const),
    ...(['wyvern', 'djinn', 'ghost', 'spark-spirit', 'cowled', 'hooded-figure', 'sun-priest', 'juggler'] as const),
    ...(['evil-eyes', 'sharp-smile'] as const),
  ],
  plants: [
    ...(['oak', 'willow-tree', 'pine-tree', 'dead-wood', 'sprout', 'ground-sprout', 'acorn', 'oak-leaf'] as const),
    ...(['maple-leaf', 'fern', 'high-grass', 'reed', 'lily-pads', 'lotus', 'rose', 'shut-rose', 'daisy'] as const),
    ...(['dandelion-flower', 'pollen-dust', 'elderberry', 'raspberry', 'shiny-apple', 'mushroom-gills'] as const),
    ...(['super-mushroom', 'grass-mushroom', 'mushroom-house', 'honeycomb'] as const),
  ],
  crystals: [
    ...(['crystal-cluster', 'crystal-growth', 'floating-crystal', 'striking-diamonds', 'shatter', 'emerald'] as const),
    ...(['fire-gem', 'gem-pendant', 'rune-stone', 'dolmen', 'tombstone'] as const),
  ],
  elements: [
    ...(['flame', 'fire', 'fire-tail', 'fire-ring', 'campfire', 'burning-forest', 'burning-meteor'] as const),
    ...(['water-drop', 'water-splash', 'big-wave', 'bubbles', 'whirlwind', 'wind-slap', 'stone-pile'] as const),
  ],
  weather: [
    ...(['sun', 'heraldic-sun', 'sundial', 'moon', 'night-sleep', 'cloud', 'fluffy-cloud', 'raining'] as const),
    ...(['lightning-branches', 'snowflake-2', 'falling-star', 'polar-star', 'sparkles'] as const),
  ],
  magic: [
    ...(['fairy-wand', 'spell-book', 'tied-scroll', 'crystal-ball', 'round-potion', 'hourglass'] as const),
    ...(['mirror-mirror', 'carnival-mask', 'duality-mask', 'puppet', 'wing-cloak', 'well', 'star-swirl'] as const),
    ...(['ink-swirl', 'vortex', 'interdiction', 'musical-notes'] as const),
  ],
  things: [
    ...(['old-lantern', 'candle-light', 'candle-flame', 'ringing-bell', 'scales', 'gavel', 'jewel-crown'] as const),
    ...(['jester-hat', 'two-coins', 'feather', 'kite', 'yarn', 'bird-cage', 'padlock', 'shield'] as const),
    ...(['broadsword', 'spear-feather', 'shepherds-crook', 'vertical-banner', 'trumpet-flag'] as const),
  ],
} as const;

export const STICKERS = Object.values(STICKER_GROUPS).flat();
export type StickerId = (typeof STICKERS)[number];
