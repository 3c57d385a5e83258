import type { Serbian } from '../../../../i18n/texts.ts';
import type { labEn } from './lab-en.ts';

export const labSr: Serbian<typeof labEn> = {
  'crystecks.lab.title': 'Laboratorija',
  'crystecks.lab.pitch':
    'Botovi igraju tvojim kartama protiv početnih špilova, hiljadama puta, i mere koliko svaka karta doprinosi pobedi. To traje oko minut.',
  'crystecks.lab.start': 'Ispitaj moje karte',
  'crystecks.lab.again': 'Ispitaj ponovo',
  'crystecks.lab.resume': 'Nastavi ispitivanje',
  'crystecks.lab.empty': {
    one: 'Za ispitivanje se nasumice popunjava {count} prazno mesto. Na grafikonu su samo tvoje karte.',
    few: 'Za ispitivanje se nasumice popunjavaju {count} prazna mesta. Na grafikonu su samo tvoje karte.',
    other: 'Za ispitivanje se nasumice popunjava {count} praznih mesta. Na grafikonu su samo tvoje karte.',
  },
  'crystecks.lab.left-out': 'Izostavljeno zbog kršenja pravila:',
  'crystecks.lab.changed': 'Nacrt je izmenjen. Ovi rezultati važe za njegovu raniju verziju.',
  'crystecks.lab.card-changed': 'Izmenjena posle ispitivanja',

  'crystecks.lab.state.running': 'Botovi igraju…',
  'crystecks.lab.state.stopped': 'Ispitivanje je pauzirano, jer te nije bilo ili je počelo drugo.',
  'crystecks.lab.state.failed': 'Ispitivanje je prekinuto zbog greške na serveru.',
  'crystecks.lab.state.done': 'Ispitivanje je završeno.',
  'crystecks.lab.lost': 'Server je ponovo pokrenut, pa je ispitivanje izgubljeno. Tvoj nacrt je netaknut.',
  'crystecks.lab.others': 'Botovi ispituju i tuđe karte, pa ovo traje duže.',
  'crystecks.lab.duels': {
    one: 'Odigran {count} dvoboj',
    few: 'Odigrana {count} dvoboja',
    other: 'Odigrano {count} dvoboja',
  },
  'crystecks.lab.wins':
    'Početni špilovi su doterani i uzimaju iz tri seta, pa špil iz jednog seta protiv njih obično dobija manje od polovine dvoboja. Špilovi iz ovog nacrta dobili su {value}% (verovatno od {low}% do {high}%).',

  'crystecks.lab.flagged': 'Vredi ponovo pogledati',
  'crystecks.lab.none-flagged': 'Nijedna karta nije očito prejaka ni preslaba.',
  'crystecks.lab.verdict.strong': 'Prejaka',
  'crystecks.lab.verdict.weak': 'Preslaba',
  'crystecks.lab.verdict.unplayed': 'Skoro se ne igra',
  'crystecks.lab.advice.cost': 'Probaj cenu {cost} umesto {now}.',
  'crystecks.lab.advice.cost-over-budget':
    'Igra kao karta s cenom {cost}, ali prelazi budžet te cene. Probaj druge brojeve ili efekte.',
  'crystecks.lab.advice.weaken': 'Probaj manje brojeve ili manje efekata.',
  'crystecks.lab.advice.strengthen': 'Probaj veće brojeve ili druge efekte.',
  'crystecks.lab.advice.unplayed':
    'Botovi su je bacili u {share}% dvoboja u kojima su je izvukli. Probaj nižu cenu ili drugi efekat.',

  'crystecks.lab.chart': 'Uticaj svake karte na pobedu',
  'crystecks.lab.legend':
    'Što je tačka više desno, karta je jača. +5 znači 5 pobeda više u 100 dvoboja nego s uravnoteženom kartom iste cene i retkosti, kad se izvuče rano. Linija pokazuje koliko je sreća mogla da pomeri tačku. Na kraju se označava karta kojoj je cela linija van zelenog pojasa.',
  'crystecks.lab.own': 'Tvoja',
  'crystecks.lab.weaker': 'slabija',
  'crystecks.lab.stronger': 'jača',
  'crystecks.lab.fair': 'taman',
  'crystecks.lab.interval': 'Pobeda na 100: {value}, negde od {low} do {high}',
  'crystecks.lab.unmeasured': 'Još nije izmerena',

  'crystecks.lab.refusal.nothing-to-test': 'Još nema karte za ispitivanje. Prvo napravi jednu.',
  'crystecks.lab.refusal.too-many-starts': 'S tvoje mreže je pokrenuto previše ispitivanja. Pokušaj ponovo za minut.',
  'crystecks.lab.refusal.address-busy': 'S tvoje mreže već teče nekoliko ispitivanja. Pokušaj ponovo za minut.',
  'crystecks.lab.refusal.busy': 'Laboratorija je trenutno puna. Pokušaj ponovo za minut.',
};
