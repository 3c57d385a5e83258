/** Most are named as in the game-icons package. Cards store these, so none is ever removed or renamed. */
export const STICKER_GROUPS = {
  beasts: [
    ...(['fox', 'deer', 'deer-head', 'rabbit', 'squirrel', 'hedgehog', 'badger', 'boar', 'polar-bear'] as const),
    ...(['wolf-head', 'lynx-head', 'feline', 'cat', 'lion', 'raccoon-head', 'seated-mouse', 'beaver'] as const),
    ...(['bison', 'tortoise', 'frog', 'salamander', 'gecko', 'chameleon-glyph', 'snake', 'snail'] as const),
  ],
  fliers: [
    ...(['owl', 'barn-owl', 'raven', 'hummingbird', 'heron', 'swan', 'dove', 'finch', 'eagle-emblem'] as const),
    ...(['bat', 'butterfly', 'dragonfly', 'bee', 'scarab-beetle'] as const),
  ],
  swimmers: ['salmon', 'jellyfish', 'seahorse', 'sea-turtle', 'crab', 'octopus', 'sperm-whale', 'sea-serpent'],
  folk: [
    ...(['fairy', 'woman-elf-face', 'wizard-face', 'bad-gnome', 'goblin', 'imp', 'rock-golem', 'mermaid'] as const),
    ...(['unicorn', 'pegasus', 'griffin-symbol', 'wyvern', 'djinn', 'ghost', 'spark-spirit', 'cowled'] as const),
    ...(['sun-priest', 'juggler', 'pixie', 'sylph'] as const),
  ],
  plants: [
    ...(['oak', 'willow-tree', 'pine-tree', 'sprout', 'acorn', 'oak-leaf', 'fern', 'high-grass', 'reed'] as const),
    ...(['lotus', 'rose', 'daisy', 'mushroom-gills', 'grass-mushroom', 'mushroom-house'] as const),
  ],
  crystals: ['crystal-cluster', 'crystal-growth', 'floating-crystal', 'emerald', 'gem-pendant', 'rune-stone', 'dolmen'],
  elements: [
    ...(['flame', 'fire', 'campfire', 'burning-meteor', 'water-drop', 'water-splash', 'big-wave'] as const),
    ...(['bubbles', 'whirlwind', 'wind-slap', 'stone-pile'] as const),
  ],
  weather: [
    ...(['sun', 'moon', 'fluffy-cloud', 'raining', 'lightning-branches', 'snowflake-2', 'falling-star'] as const),
    ...(['polar-star', 'sparkles'] as const),
  ],
  magic: [
    ...(['fairy-wand', 'spell-book', 'crystal-ball', 'round-potion', 'old-lantern', 'ringing-bell'] as const),
    ...(['hourglass', 'scales', 'mirror-mirror', 'carnival-mask', 'jewel-crown', 'feather', 'shield'] as const),
    ...(['star-swirl', 'musical-notes'] as const),
  ],
} as const;

export const STICKERS = Object.values(STICKER_GROUPS).flat();
export type StickerId = (typeof STICKERS)[number];
