import type { CardRules } from '../cards/card.ts';
import { CRYSTAL_NAMES, type Crystal } from '../cards/crystals.ts';
import type { StickerId } from '../cards/stickers.ts';
import { abilitiesOf } from '../cats/codes.ts';
import { has } from '../cats/keywords.ts';

export type Gender = 'm' | 'f' | 'n';

/** What a card is named after, and what its picture shows. */
export interface Subject {
  readonly en: string;
  readonly sr: string;
  /** Of the Serbian noun. */
  readonly gender: Gender;
  readonly sticker: StickerId;
  readonly crystals: readonly Crystal[];
  /** A fiend's kind, or else `deed` for a spell or cantrip, or `charm`. */
  readonly sort: string;
  /** A fiend's build (`small`, `large`, `winged`), or the ids of the actions that a deed or charm suggests. */
  readonly hints: readonly string[];
}

/** Model-written. Crystals are given by their first letters. */
export const SUBJECTS: readonly Subject[] = subjectsFrom(`
Badger   | Badger      | jazavac m     | badger          | GYP  |
Bat      | Bat         | šišmiš m      | bat             | MCR  | small winged
Bear     | Bear        | medved m      | polar-bear      | GBPY | large
Bee      | Bee         | pčela f       | bee             | YG   | small winged
Beetle   | Beetle      | buba f        | flying-beetle   | PGR  | small
Beetle   | Scarab      | skarabej m    | scarab-beetle   | YPM  |
Bird     | Owl         | sova f        | owl             | YMB  | winged
Bird     | Raven       | gavran m      | raven           | M    | winged
Bird     | Heron       | čaplja f      | heron           | BC   | winged
Bird     | Swan        | labud m       | swan            | B    | winged
Bird     | Dove        | golubica f    | dove            | YC   | small winged
Bird     | Finch       | zeba f        | finch           | C    | small winged
Bird     | Hummingbird | kolibri m     | hummingbird     | CM   | small winged
Bird     | Eagle       | orao m        | eagle-emblem    | CY   | large winged
Bird     | Hawk        | jastreb m     | hawk-emblem     | RC   | winged
Bird     | Falcon      | soko m        | crow-dive       | C    | winged
Boar     | Boar        | vepar m       | boar            | RG   |
Cat      | Cat         | mačak m       | cat             | MPC  | small
Cat      | Lynx        | ris m         | lynx-head       | CRG  |
Cat      | Panther     | panter m      | feline          | MR   | large
Deer     | Hart        | jelen m       | deer            | GRPY |
Deer     | Fawn        | lane n        | deer            | GPC  | small
Deer     | Elk         | los m         | stag-head       | GBP  | large
Dragon   | Dragon      | zmaj m        | wyvern          | RMCYP | large winged
Dragon   | Hydra       | aždaja f      | sea-dragon      | BG   | large
Fairy    | Pixie       | vila f        | pixie           | RGCMY | small winged
Fairy    | Sylph       | silfida f     | sylph           | C    | winged
Fairy    | Mermaid     | sirena f      | mermaid         | B    |
Fairy    | Queen       | kraljica f    | woman-elf-face  | GBMY | large
Fox      | Fox         | lisica f      | fox             | RMCP | small
Frog     | Frog        | žaba f        | frog            | BG   | small
Fungus   | Toadstool   | muhara f      | super-mushroom  | GM   |
Golem    | Golem       | golem m       | rock-golem      | YPRG | large
Golem    | Colossus    | kolos m       | ice-golem       | PBY  | large
Golem    | Sentry      | stražar m     | golem-head      | YP   |
Hare     | Hare        | zec m         | rabbit          | RCGP | small
Hedgehog | Hedgehog    | jež m         | hedgehog        | GYP  | small
Imp      | Imp         | đavolak m     | imp             | RM   | small
Imp      | Goblin      | goblin m      | goblin          | RM   |
Lion     | Lion        | lav m         | lion            | YR   | large
Lion     | Griffin     | grifon m      | griffin-symbol  | YC   | large winged
Lizard   | Salamander  | daždevnjak m  | salamander      | RB   |
Lizard   | Gecko       | gekon m       | gecko           | RG   | small
Lizard   | Chameleon   | kameleon m    | chameleon-glyph | MG   |
Moth     | Moth        | leptir m      | fairy           | CMB  | small winged
Otter    | Otter       | vidra f       | otter           | B    | small
Raccoon  | Raccoon     | rakun m       | raccoon-head    | MP   |
Serpent  | Viper       | guja f        | snake           | MR   |
Serpent  | Serpent     | zmija f       | sea-serpent     | B    | large
Sloth    | Sloth       | lenjivac m    | sloth           | CG   |
Spirit   | Spirit      | duh m         | spark-spirit    | RBYP |
Spirit   | Phantom     | utvara f      | ghost           | MB   | winged
Spirit   | Djinn       | džin m        | djinn           | CRM  | large winged
Spirit   | Unicorn     | jednorog m    | unicorn         | YBP  | large
Spirit   | Pegasus     | pegaz m       | pegasus         | C    | large winged
Tree     | Oak         | hrast m       | oak             | G    | large
Tree     | Willow      | vrba f        | willow-tree     | GB   | large
Turtle   | Turtle      | kornjača f    | sea-turtle      | B    |
Turtle   | Tortoise    | kornjača f    | tortoise        | PYG  |
Whale    | Whale       | kit m         | sperm-whale     | BC   | large
Witch    | Sorceress   | čarobnica f   | witch-face      | MB   |
Witch    | Mage        | mag m         | wizard-face     | MRYB |
Wolf     | Wolf        | vuk m         | wolf-head       | GRCP |

deed | Flare      | buktinja f   | flame              | R    | damage enrage
deed | Comet      | kometa f     | burning-meteor     | R    | damage
deed | Bolt       | munja f      | lightning-branches | RCY  | damage exhaust charge
deed | Dart       | strela f     | fire-tail          | R    | damage lend
deed | Bonfire    | vatra f      | campfire           | R    | make enrage sharpen grow
deed | Sprout     | izdanak m    | sprout             | G    | grow attune strengthen
deed | Seed       | seme n       | ground-sprout      | G    | attune make recall
deed | Harvest    | berba f      | shiny-apple        | G    | heal recall grow
deed | Bloom      | cvat m       | lotus              | GB   | heal revive strengthen grow
deed | Song       | pesma f      | musical-notes      | GBCM | make strengthen lull recall
deed | Wave       | talas m      | big-wave           | B    | dismiss weaken drain
deed | Splash     | pljusak m    | water-splash       | B    | weaken dull shield
deed | Elixir     | eliksir m    | round-potion       | BMGP | heal drain wither strengthen
deed | Lore       | predanje n   | spell-book         | BMP  | draw recall
deed | Whirlwind  | vihor m      | whirlwind          | C    | dismiss weaken
deed | Breath     | dah m        | wind-slap          | C    | dismiss exhaust lend strengthen
deed | Lullaby    | uspavanka f  | night-sleep        | CM   | lull exhaust dull
deed | Wish       | želja f      | dandelion-flower   | C    | make draw
deed | Riddle     | zagonetka f  | vortex             | M    | cancel discard weaken
deed | Masquerade | maskenbal m  | duality-mask       | M    | borrow discard make
deed | Hex        | urok m       | evil-eyes          | M    | wither destroy drain weaken
deed | Vision     | vizija f     | crystal-ball       | MBP  | draw cancel
deed | Verdict    | presuda f    | gavel              | Y    | destroy wither
deed | Decree     | proglas m    | tied-scroll        | Y    | exhaust lull dull
deed | Halo       | oreol m      | heraldic-sun       | Y    | shield heal strengthen damage
deed | Fanfare    | fanfara f    | trumpet-flag       | YR   | make strengthen enrage
deed | Shard      | krhotina f   | striking-diamonds  | PY   | damage shatter
deed | Star       | zvezda f     | falling-star       | PCR  | draw damage heal
deed | Gift       | dar m        | crystal-growth     | PG   | grow strengthen heal

charm | Ring      | prsten m     | fire-ring          | R    | sharpen damage
charm | Jewel     | dragulj m    | fire-gem           | RP   | grow damage teach
charm | Blade     | sečivo n     | broadsword         | RY   | sharpen teach
charm | Banner    | barjak m     | vertical-banner    | RYG  | grow sharpen make
charm | Lantern   | fenjer m     | old-lantern        | RMPY | make draw damage
charm | Mantle    | plašt m      | wing-cloak         | GCM  | grow teach
charm | Acorn     | žir m        | acorn              | G    | grow make
charm | Shrine    | svetilište n | dolmen             | GP   | heal grow make
charm | Well      | bunar m      | well               | BG   | heal draw
charm | Pearl     | biser m      | oyster-pearl       | B    | shield heal grow dull
charm | Amulet    | amulet m     | gem-pendant        | BMP  | grow teach drain
charm | Feather   | pero n       | feather            | C    | teach sharpen grow
charm | Cloud     | oblak m      | cloud              | C    | dull exhaust make
charm | Bell      | zvono n      | ringing-bell       | CY   | exhaust make draw
charm | Mask      | maska f      | carnival-mask      | M    | teach sharpen wither
charm | Mirror    | ogledalo n   | mirror-mirror      | MB   | draw drain dull
charm | Puppet    | marioneta f  | puppet             | M    | wither discard drain
charm | Crown     | kruna f      | jewel-crown        | YP   | grow teach
charm | Shield    | štit m       | shield             | Y    | shield grow
charm | Cage      | kavez m      | bird-cage          | Y    | dull wither exhaust
charm | Hourglass | peščanik m   | hourglass          | YPC  | damage dull draw
`);

const SMALL_UP_TO = 5;
const LARGE_FROM = 10;

/** The subjects that suit a card best. A kind that is asked for comes before the card's crystal. */
export function subjectsFor(card: CardRules, kind?: string): Subject[] {
  const sort = { fiend: undefined, spell: 'deed', cantrip: 'deed', charm: 'charm' }[card.type];
  const tests: ((subject: Subject) => boolean)[] = [
    (subject) => (sort ? subject.sort === sort : isCreature(subject)),
    (subject) => subject.sort === kind,
    ({ crystals }) => crystals.includes(card.crystal),
    ...(sort ? [suitsDeed(card)] : suitsBody(card)),
  ];
  return tests.reduce((left, suits) => (left.some(suits) ? left.filter(suits) : left), [...SUBJECTS]);
}

export function isCreature({ sort }: Subject): boolean {
  return sort !== 'deed' && sort !== 'charm';
}

function suitsDeed(card: CardRules): (subject: Subject) => boolean {
  const [first] = abilitiesOf(card).effects;
  return ({ hints }) => hints.some((hint) => hint === first?.action.id);
}

function suitsBody(card: CardRules): ((subject: Subject) => boolean)[] {
  const bulk = card.power + card.health;
  const drifts = has(abilitiesOf(card), 'drifting');
  return [
    ({ hints }) => !drifts || hints.includes('winged'),
    ({ hints }) => !(hints.includes('small') && bulk > SMALL_UP_TO) && !(hints.includes('large') && bulk < SMALL_UP_TO),
    ({ hints }) => bulk < LARGE_FROM || hints.includes('large'),
  ];
}

function subjectsFrom(table: string): Subject[] {
  const crystalFrom = (letter: string): Crystal =>
    CRYSTAL_NAMES.findIndex((name) => name.startsWith(letter.toLowerCase())) as Crystal;
  return table
    .trim()
    .split(/\n+/)
    .map((line) => {
      const [sort = '', en = '', noun = '', sticker, letters = '', hints = ''] = line
        .split('|')
        .map((cell) => cell.trim());
      const [sr = '', gender] = noun.split(' ');
      return {
        ...{ sort, en, sr, gender: gender as Gender, sticker: sticker as StickerId },
        ...{ crystals: Array.from(letters, crystalFrom), hints: hints.split(' ') },
      };
    });
}
