import type { Serbian } from '../../../i18n/texts.ts';
import type { rulesEn } from './rules-en.ts';

export const rulesSr: Serbian<typeof rulesEn> = {
  'crystecks.rules.goal': 'Cilj',
  'crystecks.rules.goal-text':
    'Oba igrača počinju sa {health} života, špilom od {deck} karata i {hand} karata u ruci, koje jednom mogu da zamene. Gubiš kad ostaneš bez života ili kad moraš da vučeš iz praznog špila. Život nikad ne prelazi {mostHealth}.',
  'crystecks.rules.turn': 'Potez',
  'crystecks.rules.turn-text':
    'U pripremi ti se obnavlja energija i odmaraju bića, pa vučeš kartu, osim u prvom potezu dvoboja. Zatim usklađuješ, igraš karte, napadaš i, ako želiš, igraš još. Na kraju bićima zarastu rane, a ti odbacuješ karte dok ih ne ostane najviše {limit}.',
  'crystecks.rules.energy': 'Usklađivanje i energija',
  'crystecks.rules.energy-text':
    'Jednom u potezu možeš da uskladiš bilo koju kartu iz ruke. Karte više nema, ali ti daje jednu energiju u nekoj boji iz svoje cene, odmah i u svakom narednom potezu. Boja u ceni traži energiju te boje, a Prizma prima bilo koju. Što ne potrošiš, možeš da iskoristiš u protivnikovom potezu.',
  'crystecks.rules.combat': 'Borba',
  'crystecks.rules.combat-text':
    'Bića napadaju drugog igrača, ali ne u potezu u kom su stigla. Napad iscrpljuje biće, pa ono u sledećem potezu ne može da blokira. Branilac svakog napadača može da blokira jednim bićem ili sa više njih. Svi istovremeno nanose štetu jednaku svojoj snazi, a napadačeva ide blokerima redom kojim su izabrani. Biće gine kad šteta dostigne njegovu izdržljivost.',
  'crystecks.rules.windows': 'Odgovor trikom',
  'crystecks.rules.windows-text':
    'Trik možeš da baciš u svojim fazama igre, ali i kao odgovor: kad protivnik baci kartu, posle izbora napadača, posle izbora blokera i na kraju protivnikovog poteza. Karta bačena poslednja deluje prva.',

  'crystecks.rules.cards': 'Četiri vrste karata',
  'crystecks.rules.fiend': 'Ostaje na bojištu i bori se. Levo je snaga, a desno izdržljivost.',
  'crystecks.rules.spell': 'Deluje jednom, u tvom potezu, i odlazi među pale.',
  'crystecks.rules.cantrip': 'Deluje jednom, a može da se baci i kao odgovor.',
  'crystecks.rules.charm': 'Ostaje u igri: na bojištu, na igraču ili na biću, s kojim i odlazi.',
  'crystecks.rules.effects': 'Dejstva',
  'crystecks.rules.effects-text':
    'Saveznik je svako tvoje biće osim same te karte. Štit prima štetu umesto svog nosioca dok se ne potroši. Dejstvo čija je meta nestala ne radi ništa. Svako dejstvo na karti pokreće se najviše {firings} puta do sledeće pripreme njenog vlasnika, a Iskre ne stižu igraču koji već ima {crowded} bića.',
  'crystecks.rules.keywords': 'Sposobnosti',
  'crystecks.rules.crystals': 'Kristali',
  'crystecks.rules.prism': 'Najprostija dejstva, po višoj ceni. Staje u svaki špil.',
  'crystecks.rules.red': 'Brzina: neposredna šteta i napad bez čekanja. Ne leči.',
  'crystecks.rules.green': 'Snaga: velika bića i dodatno usklađenje. Ne poništava i ne pozajmljuje.',
  'crystecks.rules.blue': 'Oporavak: lečenje, oživljavanje i vučenje karata. Ne napada bez čekanja.',
  'crystecks.rules.cyan': 'Okretnost: bića koja lebde, vraćanje u ruku i jeftini trikovi. Ne uništava.',
  'crystecks.rules.magenta': 'Varka: odbacivanje, poništavanje i pozajmljivanje. Ne daje štit.',
  'crystecks.rules.yellow': 'Red: štitovi, iscrpljivanje, amajlije i čišćenje bojišta. Ne tera na odbacivanje.',
};
