import type { Serbian } from '../../../i18n/texts.ts';
import type { lessonsEn } from './lessons-en.ts';

export const lessonsSr: Serbian<typeof lessonsEn> = {
  'lora.lesson.name': 'Lekcija',
  'lora.lesson.skip': 'Preskoči',
  'lora.lesson.skip-this': 'Preskoči ovu lekciju',
  'lora.lesson.leave': 'Izađi',
  'lora.lesson.watch': 'Sada igraju ostali.',
  'lora.lesson.done': 'Sada znaš Loru',
  'lora.lesson.stopped': 'Lekcije mogu da sačekaju',
  'lora.lesson.onward':
    'Kratka partija ima sedam deljenja, po jedno od svake igre, a pobeđuje ko ima najmanje poena. Kad ne znaš šta ćeš, pritisni Savet.',
  'lora.lesson.play': 'Odigraj pravu partiju',
  'lora.lesson.home': 'Početna strana',
  'lora.lesson.minimum-1':
    'Deljenje je u toku. U štih svako baca po kartu, u boji prve ako je ima. Zato moraš keca tref: drugog trefa nemaš.',
  'lora.lesson.minimum-2':
    'Najjača karta te boje nosi štih, a on te u Minimumu košta 1. Sada ti otvaraš. Kreni najslabijom: sedmicom karo.',
  'lora.refusal.lesson-minimum-2': 'Što je karta jača, lakše odnese štih. Otvori sedmicom karo.',
  'lora.lesson.minimum-3': 'Žandar zasad nosi ovaj štih. Podvuci desetku pik, i štih ne može biti tvoj.',
  'lora.refusal.lesson-minimum-3': 'Kec bi prebio žandara i odneo štih. Odigraj desetku pik.',
  'lora.lesson.minimum-4': 'Nemaš herca, pa smeš da baciš bilo šta, a to ne nosi štih: aduta nema. Odbaci keca pik.',
  'lora.refusal.lesson-minimum-4': 'Tako ti ostaje kec, koji nosi svaki štih u piku. Odbaci ga sada.',
  'lora.lesson.minimum-5': 'Igra se pik: tvoj kec bi odneo ovaj štih. Baci poslednju kartu, osmicu karo.',
  'lora.lesson.minimum-end':
    'Jedan štih, dakle 1 poen. Poeni su kazneni: sabiraju se kroz deljenja, a pobeđuje ko ih ima najmanje.',
  'lora.lesson.maximum-1': 'Sada želiš štihove: svaki je −1. Igraš na kraju, pa odnesi što jeftinije, žandarom karo.',
  'lora.refusal.lesson-maximum-1':
    'Sedmica gubi ovaj štih, a kec može da odnese neki kasniji. Žandar je taman dovoljan.',
  'lora.lesson.maximum-2': 'Naplati najjače karte dok ti otvaraš. Keca karo niko ne može da prebije.',
  'lora.refusal.lesson-maximum-2': 'Prvo keca karo: on izvlači karoe koji su jači od tvoje sedmice.',
  'lora.lesson.maximum-3': 'Niko drugi više nema karo, pa i sedmica karo nosi štih.',
  'lora.refusal.lesson-maximum-3': 'I kec nosi, ali on može da sačeka. Prvo vidi kako nosi sedmica karo.',
  'lora.lesson.maximum-4': 'Još jedan siguran štih: kec pik.',
  'lora.lesson.maximum-end': 'Četiri štiha ti skidaju 4 poena.',
  'lora.lesson.queens-1':
    'Ovde koštaju samo dame: svaka 2. Igraš na kraju, a dama je već u štihu. Podvuci devetku pik.',
  'lora.refusal.lesson-queens-1': 'Kralj bi odneo štih, a s njim i damu. Odigraj devetku pik.',
  'lora.lesson.queens-2': 'Nemaš karo. To ti je prilika da nekome pokloniš damu herc.',
  'lora.refusal.lesson-queens-2': 'Ako zadržiš damu, može da završi u tvom štihu. Pokloni je sada.',
  'lora.lesson.queens-3': 'Tvoj kralj pik nosi ovaj štih, ali u njemu nema dame, pa ne košta ništa.',
  'lora.lesson.queens-end': 'Štih bez dame, pa ne pišeš ništa. Četiri dame su protivnike koštale 8.',
  'lora.lesson.hearts-1':
    'Svaki herc košta 1, pa se obično beži. Ali četiri su već tvoja, a svih osam je −8. Odnesi štih kecom tref.',
  'lora.refusal.lesson-hearts-1': 'Da pokupiš ostale herčeve, treba ti da otvaraš. Odnesi ovaj štih kecom tref.',
  'lora.lesson.hearts-2': 'Imaš dva najjača herca, a kod drugih su još samo dva. Otvori kecom herc.',
  'lora.refusal.lesson-hearts-2': 'Pokupi herčeve odozgo dok ti otvaraš: prvo kecom.',
  'lora.lesson.hearts-3': 'Kod drugih je ostala još samo desetka. Kralj herc će je pokupiti.',
  'lora.refusal.lesson-hearts-3': 'Ako iko drugi odnese herca, svaki tvoj košta 1. Otvori kraljem herc.',
  'lora.lesson.hearts-4': 'Svih osam herčeva je tvoje, pa poslednji štih ništa ne menja. Baci sedmicu tref.',
  'lora.lesson.hearts-end': 'Svih osam: −8. Sedam herčeva bi te koštalo 7, zato ovo pokušavaj samo s najjačim kartama.',
  'lora.lesson.jack-of-clubs-1':
    'Žandar tref košta 8, a tvoji jaki trefovi mogu da ga uhvate. Nemaš karo: odbaci keca tref.',
  'lora.refusal.lesson-jack-of-clubs-1': 'Prvo odbaci najjačeg trefa, a devetku čuvaj: slabija je od žandara.',
  'lora.lesson.jack-of-clubs-2':
    'Igra se tref, a žandar još može da padne u ovaj štih. Ostani ispod njega, devetkom tref.',
  'lora.refusal.lesson-jack-of-clubs-2': 'Ako žandar padne pod tvog kralja, košta te 8. Odigraj devetku tref.',
  'lora.lesson.jack-of-clubs-3': 'Žandar je otišao, a ništa drugo se ne računa. Kralj tref je sada bezopasan.',
  'lora.lesson.jack-of-clubs-end': 'Ne pišeš ništa. Žandar je sam odneo svoj štih, a tvoj kralj bi ga uhvatio.',
  'lora.lesson.king-and-last-1': 'Kralj herc košta 4, a toliko i poslednji štih. Nemaš tref: odbaci kralja herc.',
  'lora.refusal.lesson-king-and-last-1': 'Možda neće biti druge prilike da se rešiš kralja herc. Odbaci ga sada.',
  'lora.lesson.king-and-last-2':
    'Ovaj štih je besplatan, ali sledeći je poslednji. Odnesi sada kecom pik, a nisku kartu sačuvaj.',
  'lora.refusal.lesson-king-and-last-2': 'Tako ti kec ostaje za poslednji štih, koji košta 4. Odigraj keca sada.',
  'lora.lesson.king-and-last-3': 'Otvori sedmicom pik. Jači pikovi su još u igri, pa poslednji štih nosi neko drugi.',
  'lora.lesson.king-and-last-end':
    'Ni kralj ni poslednji štih, pa ne pišeš ništa. Jake karte potroši rano, a jednu nisku čuvaj za kraj.',
  'lora.lesson.lora-1':
    'Sada nema štihova: složi sve karte pre ostalih. Prva karta određuje odakle kreće svaka boja. Stavi damu pik.',
  'lora.refusal.lesson-lora-1': 'Sme bilo koja karta. Posle dama brzo dolaze tvoji kraljevi i sedmice: stavi damu pik.',
  'lora.lesson.lora-2': 'Svaka boja počinje damom i raste naviše, po kartu u potezu. Dodaj kralja pik.',
  'lora.refusal.lesson-lora-2': 'I to može, ali nastavi pik: kralj približava tvoju sedmicu.',
  'lora.lesson.lora-3': 'Posle keca red se nastavlja sedmicom. Stavi sedmicu pik.',
  'lora.refusal.lesson-lora-3': 'I to može, ali prvo vidi kako sedmica pik ide posle keca.',
  'lora.lesson.lora-4': 'Zadrži damu: iza nje čekaju svi ostali karoi. Stavi kralja herc.',
  'lora.refusal.lesson-lora-4': 'Nemaš drugog karoa, pa bi dama pomogla samo ostalima. Stavi kralja herc.',
  'lora.lesson.lora-5': 'Deluje: neko je morao da kaže „dalje“. Drži damu i dalje, a stavi sedmicu herc.',
  'lora.refusal.lesson-lora-5': 'Ne otvaraj karo dok imaš drugu kartu. Stavi sedmicu herc.',
  'lora.lesson.lora-6': 'Sada može samo dama karo, a „dalje“ ne smeš da kažeš kad imaš šta da staviš.',
  'lora.lesson.lora-7': 'Nijedan tvoj žandar još ne može, pa pritisni Dalje.',
  'lora.lesson.lora-8': 'Pik je stigao do desetke. Žandar pik završava red.',
  'lora.lesson.lora-9': 'Stavi žandara herc, i ostaješ bez karata pre svih.',
  'lora.lesson.lora-end':
    'Ko prvi složi sve piše −8, a ostali po 1 za svaku preostalu kartu. Imaš najmanje poena, pa pobeđuješ.',
};
