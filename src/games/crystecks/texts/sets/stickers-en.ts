import type { Text } from '../../../../i18n/texts.ts';

export const stickersEn = {
  'crystecks.stickers.title': 'Sticker editor',
  'crystecks.stickers.canvas': 'The picture',
  'crystecks.stickers.window': 'Every card shows this square',
  'crystecks.stickers.tools': 'Tools',
  'crystecks.stickers.layers': 'Stickers in the picture, from back to front',
  'crystecks.stickers.groups': 'Groups of stickers',
  'crystecks.stickers.full': {
    one: 'A picture holds {count} sticker. Remove it to add another.',
    other: 'A picture holds {count} stickers. Remove one to add another.',
  },
  'crystecks.stickers.bare': 'The picture has no stickers. Add one first.',
  'crystecks.stickers.described': '{name}, {layer} of {layers}. Across {x}, down {y}, size {size}, turn {turn}.',
  'crystecks.stickers.keys':
    'Keys, on the picture: 1 to 8 pick a sticker, the arrows move it (further with Shift), + and − size it, R and Shift+R turn it, F flips, D duplicates, Page Up and Page Down reorder, and Delete removes. Ctrl+Z undoes and Ctrl+Y redoes (⌘ on a Mac).',

  'crystecks.stickers.tool.undo': 'Undo',
  'crystecks.stickers.tool.redo': 'Redo',
  'crystecks.stickers.tool.remove': 'Remove',
  'crystecks.stickers.tool.flip': 'Flip',
  'crystecks.stickers.tool.duplicate': 'Duplicate',
  'crystecks.stickers.tool.forward': 'Forward',
  'crystecks.stickers.tool.back': 'Backward',

  'crystecks.stickers.tab.add': 'Stickers',
  'crystecks.stickers.tab.background': 'Background',
  'crystecks.stickers.tab.tint': 'Tint',
  'crystecks.stickers.tab.filter': 'Filter',
  'crystecks.stickers.tab.pose': 'Place',

  'crystecks.stickers.measure.size': 'Size',
  'crystecks.stickers.measure.turn': 'Turn',
  'crystecks.stickers.measure.x': 'Across',
  'crystecks.stickers.measure.y': 'Down',
  'crystecks.stickers.nudge.size-less': 'Smaller',
  'crystecks.stickers.nudge.size-more': 'Larger',
  'crystecks.stickers.nudge.turn-less': 'Turn left',
  'crystecks.stickers.nudge.turn-more': 'Turn right',
  'crystecks.stickers.nudge.x-less': 'Move left',
  'crystecks.stickers.nudge.x-more': 'Move right',
  'crystecks.stickers.nudge.y-less': 'Move up',
  'crystecks.stickers.nudge.y-more': 'Move down',

  'crystecks.stickers.group.beasts': 'Beasts',
  'crystecks.stickers.group.fliers': 'Fliers',
  'crystecks.stickers.group.swimmers': 'Swimmers',
  'crystecks.stickers.group.folk': 'Folk',
  'crystecks.stickers.group.plants': 'Plants',
  'crystecks.stickers.group.crystals': 'Crystals',
  'crystecks.stickers.group.elements': 'Elements',
  'crystecks.stickers.group.weather': 'Sky',
  'crystecks.stickers.group.magic': 'Magic',
  'crystecks.stickers.group.things': 'Things',

  // Each list follows the order of its ids, in rules/cards/art.ts and stickers.ts.
  'crystecks.stickers.names.background':
    'Glade, Deep wood, Meadow, Ember wood, Volcano, Sunset, Moon pool, Depths, Falls, Clouds, Aurora, Peaks, Toadstools, Dream, Cave, Temple, Dawn, Stars',
  'crystecks.stickers.names.tint':
    'Ember, Ruby, Amber, Gold, Lime, Leaf, Jade, Ice, Sky, Sea, Violet, Orchid, Rose, Pearl, Stone, Bark, Night, Rainbow',
  'crystecks.stickers.names.filter': 'Ink, Glow, Shine, Shadow, Ghost, Outline, Flat',
  'crystecks.stickers.names.beasts':
    'Fox, Deer, Deer’s head, Stag’s head, Rabbit, Squirrel, Hedgehog, Badger, Boar, Bear, Wolf, Lynx, Panther, Cat, Lion, Raccoon, Mouse, Beaver, Otter, Sloth, Bison, Tortoise, Frog, Salamander, Gecko, Chameleon, Snake, Snail',
  'crystecks.stickers.names.fliers':
    'Owl, Barn owl, Raven, Crow, Hummingbird, Heron, Swan, Dove, Finch, Eagle, Hawk, Bat, Butterfly, Fairy butterfly, Dragonfly, Bee, Scarab, Beetle',
  'crystecks.stickers.names.swimmers':
    'Salmon, Jellyfish, Seahorse, Sea turtle, Crab, Octopus, Whale, Sea serpent, Sea dragon, Oyster',
  'crystecks.stickers.names.folk':
    'Pixie, Sylph, Elf, Wizard, Witch, Gnome, Goblin, Imp, Rock golem, Ice golem, Golem’s head, Mermaid, Unicorn, Pegasus, Griffin, Wyvern, Djinn, Ghost, Spark spirit, Cowl, Hooded figure, Sun priest, Juggler, Evil eyes, Grin',
  'crystecks.stickers.names.plants':
    'Oak, Willow, Pine, Dead tree, Sprout, Seedling, Acorn, Oak leaf, Maple leaf, Fern, Grass, Reed, Lily pads, Lotus, Rose, Rosebud, Daisy, Dandelion, Pollen, Elderberry, Raspberry, Apple, Mushroom, Toadstool, Mushroom in grass, Mushroom house, Honeycomb',
  'crystecks.stickers.names.crystals':
    'Crystal cluster, Growing crystals, Floating crystal, Diamonds, Shards, Emerald, Fire gem, Pendant, Rune stone, Dolmen, Tombstone',
  'crystecks.stickers.names.elements':
    'Flame, Fire, Fire tail, Ring of fire, Campfire, Burning forest, Meteor, Drop, Splash, Wave, Bubbles, Whirlwind, Gust, Stones',
  'crystecks.stickers.names.weather':
    'Sun, Heraldic sun, Sunrise, Moon, Sleeping moon, Cloud, Fluffy cloud, Rain, Lightning, Snowflake, Falling star, Pole star, Sparkles',
  'crystecks.stickers.names.magic':
    'Wand, Spell book, Scroll, Crystal ball, Potion, Hourglass, Mirror, Carnival mask, Two-faced mask, Puppet, Winged cloak, Well, Star swirl, Ink swirl, Vortex, Ban, Music',
  'crystecks.stickers.names.things':
    'Lantern, Candle, Candle flame, Bell, Scales, Gavel, Crown, Jester’s hat, Coins, Feather, Kite, Yarn, Cage, Padlock, Shield, Sword, Spear, Crook, Banner, Trumpet',
} satisfies Record<string, Text>;
