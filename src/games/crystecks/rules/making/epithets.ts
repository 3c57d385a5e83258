import type { Crystal } from '../cards/crystals.ts';
import type { Gender } from './subjects.ts';

export interface Epithet {
  readonly en: string;
  readonly sr: string;
}

/** The words of one crystal. */
interface Epithets {
  /** The Serbian is a stem, which takes -i, -a or -o from its noun's gender. */
  readonly adjectives: readonly Epithet[];
  /** Each follows a noun unchanged. */
  readonly origins: readonly Epithet[];
}

/**
 * Model-written. Any of these may meet any subject of its crystal, on a card that stands in for one that a player has
 * not accepted. So no word here describes a body, a people or a faith, or makes slang with a noun.
 */
export const EPITHETS: Readonly<Record<Crystal, Epithets>> = [
  epithets(
    `Crystal kristaln, Glass staklen, Quartz kvarcn, Opal opaln, Marble mermern, Ancient drevn, Starlit zvezdan,
    Forgotten zaboravljen, Glimmering svetlucav, Silent nem, Diamond dijamantsk, Lost izgubljen`,
    `of the Hollow:iz duplje, of the Caves:iz pećina, of Echoes:odjeka, of Ages:vekova, of the Rainbow:duginih boja,
    of the Ruins:iz ruševina, of First Light:prve svetlosti, of the Crossroads:s raskršća, of Legend:iz legende`,
  ),
  epithets(
    `Ember užaren, Fiery ognjen, Blazing plamen, Cinder ugljen, Ashen pepeljast, Ruby rubinsk, Scarlet skerletn,
    Furious gnevn, Reckless neobuzdan, Volcanic vulkansk, Smoky dimn, Copper bakarn, Sparking iskričav`,
    `of Embers:žara, of the Forge:iz kovačnice, of the Volcano:iz vulkana, of Sparks:varnica, of the Ashes:iz pepela,
    of the Hearth:s ognjišta, of Midsummer:vrelog leta, of Wildfire:požara, of the Crater:iz kratera`,
  ),
  epithets(
    `Mossy mahovinast, Bramble trnovit, Woodland šumsk, Emerald smaragdn, Wild samonikl, Elder prastar, Leafy lisnat,
    Meadow livadsk, Spring prolećn, Mighty moćn, Highland gorsk, Flowering cvetn, Verdant zelen`,
    `of the Grove:iz luga, of the Thicket:iz čestara, of Deep Roots:dubokih korena, of the Glade:s proplanka,
    of the Ferns:iz paprati, of the Old Wood:iz stare šume, of the Valley:iz doline, of the Hills:s brda, of Springtime:proleća`,
  ),
  epithets(
    `River rečn, Silver srebrn, Glacial ledničk, Sapphire safirn, Coral koraln, Tidal plimsk, Deepwater dubinsk,
    Lake jezersk, Tranquil spokojn, Healing lekovit, Azure azurn, Rainy kišn, Wise mudr`,
    `of the Deep:iz dubina, of Still Waters:tihih voda, of the Falls:sa slapova, of the Tides:plime, of the Lagoon:iz lagune,
    of the Reeds:iz trske, of the Full Moon:punog meseca, of the Brook:s potoka, of the Source:s izvora`,
  ),
  epithets(
    `Sky nebesk, Misty maglen, Storm olujn, Drowsy pospan, Gentle blag, Snowy snežn, Swift hitr, Airy vazdušn,
    Northern severn, Frost leden, Weightless lagan, Carefree bezbrižn, Windborne vetrovit`,
    `of the Peaks:s vrhova, of the Breeze:lahora, of Four Winds:četiri vetra, of the Mists:iz magle, of the Gale:oluje,
    of the Heights:s visina, of the Horizon:s obzorja, of the Open Sky:vedrog neba, of the Far North:dalekog severa`,
  ),
  epithets(
    `Dream snolik, Midnight ponoćn, Twilight sumračn, Sly lukav, Amethyst ametistn, Phantasmal prividn, Secret tajn,
    Enchanted začaran, Whimsical ćudljiv, Shadow senovit, Velvet baršunast, Elusive neuhvatljiv, Curious čudesn`,
    `of Dreams:iz snova, of Whispers:šapata, of Shadows:iz senke, of the Maze:iz lavirinta, of Mirages:priviđenja,
    of the Carnival:s karnevala, of Secrets:tajni, of Dusk:sutona, of the Eclipse:pomračenja`,
  ),
  epithets(
    `Amber ćilibarsk, Gilded pozlaćen, Sunlit sunčan, Noonday podnevn, Royal kraljevsk, Radiant blistav, Stern strog,
    Steadfast postojan, Valiant odvažn, Bronze bronzan, Eternal večn, Noble plemenit, Solemn svečan`,
    `of Dawn:zore, of the Citadel:iz tvrđave, of the Oath:zaveta, of High Noon:podneva, of the Court:s dvora,
    of the Sun:sunca, of the Tower:s kule, of Justice:pravde, of the Gates:s kapije`,
  ),
];

/** A set is named after one of these. Each Serbian noun is given with its gender. */
export const PLACES =
  `Woods šuma f, Vale dolina f, Grove lug m, Realm carstvo n, Isle ostrvo n, Garden vrt m, Trail staza f,
  Saga saga f, Frontier krajina f, Haven utočište n, Legacy nasleđe n, Kingdom kraljevstvo n, Shore obala f,
  Tale bajka f, Age doba n, Glade proplanak m`
    .split(/,\s+/)
    .map((place) => {
      const [en = '', sr = '', gender] = place.split(' ');
      return { en, sr, gender: gender as Gender };
    });

function epithets(adjectives: string, origins: string): Epithets {
  const read = (list: string, between: string): Epithet[] =>
    list.split(/,\s+/).map((pair) => {
      const [en = '', sr = ''] = pair.split(between);
      return { en, sr };
    });
  return { adjectives: read(adjectives, ' '), origins: read(origins, ':') };
}
