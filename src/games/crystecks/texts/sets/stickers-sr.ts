import type { Serbian } from '../../../../i18n/texts.ts';
import type { stickersEn } from './stickers-en.ts';

export const stickersSr: Serbian<typeof stickersEn> = {
  'crystecks.stickers.title': 'Uređivač nalepnica',
  'crystecks.stickers.canvas': 'Slika',
  'crystecks.stickers.window': 'Ovaj kvadrat se uvek vidi',
  'crystecks.stickers.tools': 'Alati',
  'crystecks.stickers.layers': 'Nalepnice na slici, od zadnje do prednje',
  'crystecks.stickers.groups': 'Grupe nalepnica',
  'crystecks.stickers.full': {
    one: 'Na sliku staje {count} nalepnica. Ukloni jednu da dodaš novu.',
    few: 'Na sliku staju {count} nalepnice. Ukloni jednu da dodaš novu.',
    other: 'Na sliku staje {count} nalepnica. Ukloni jednu da dodaš novu.',
  },
  'crystecks.stickers.bare': 'Na slici nema nalepnica. Prvo dodaj jednu.',
  'crystecks.stickers.described': '{name}, {layer} od {layers}. Sleva {x}, odozgo {y}, veličina {size}, ugao {turn}.',
  'crystecks.stickers.keys':
    'Tasteri, na slici: od 1 do 8 biraju nalepnicu, strelice je pomeraju (više uz `Shift`), + i − menjaju veličinu, `R` i `Shift+R` je okreću, `F` je preslikava, `D` kopira, `Page Up` i `Page Down` menjaju redosled, a `Delete` je uklanja. `Ctrl+Z` poništava, a `Ctrl+Y` ponavlja (⌘ na Meku).',

  'crystecks.stickers.tool.undo': 'Poništi',
  'crystecks.stickers.tool.redo': 'Ponovi',
  'crystecks.stickers.tool.remove': 'Ukloni',
  'crystecks.stickers.tool.flip': 'Preslikaj',
  'crystecks.stickers.tool.duplicate': 'Kopiraj',
  'crystecks.stickers.tool.forward': 'Ispred',
  'crystecks.stickers.tool.back': 'Iza',

  'crystecks.stickers.tab.add': 'Nalepnice',
  'crystecks.stickers.tab.background': 'Pozadina',
  'crystecks.stickers.tab.tint': 'Boja',
  'crystecks.stickers.tab.filter': 'Filter',
  'crystecks.stickers.tab.pose': 'Položaj',

  'crystecks.stickers.measure.size': 'Veličina',
  'crystecks.stickers.measure.turn': 'Ugao',
  'crystecks.stickers.measure.x': 'Sleva',
  'crystecks.stickers.measure.y': 'Odozgo',
  'crystecks.stickers.nudge.size-less': 'Smanji',
  'crystecks.stickers.nudge.size-more': 'Povećaj',
  'crystecks.stickers.nudge.turn-less': 'Okreni ulevo',
  'crystecks.stickers.nudge.turn-more': 'Okreni udesno',
  'crystecks.stickers.nudge.x-less': 'Pomeri levo',
  'crystecks.stickers.nudge.x-more': 'Pomeri desno',
  'crystecks.stickers.nudge.y-less': 'Pomeri gore',
  'crystecks.stickers.nudge.y-more': 'Pomeri dole',

  'crystecks.stickers.group.beasts': 'Zveri',
  'crystecks.stickers.group.fliers': 'Letači',
  'crystecks.stickers.group.swimmers': 'Plivači',
  'crystecks.stickers.group.folk': 'Likovi',
  'crystecks.stickers.group.plants': 'Biljke',
  'crystecks.stickers.group.crystals': 'Kristali',
  'crystecks.stickers.group.elements': 'Stihije',
  'crystecks.stickers.group.weather': 'Nebo',
  'crystecks.stickers.group.magic': 'Magija',
  'crystecks.stickers.group.things': 'Stvari',

  'crystecks.stickers.names.background':
    'Proplanak, Gusta šuma, Livada, Užarena šuma, Vulkan, Zalazak, Mesečevo jezero, Dubine, Vodopad, Oblaci, Polarna svetlost, Vrhovi, Pečurke, San, Pećina, Hram, Zora, Zvezde',
  'crystecks.stickers.names.tint':
    'Žar, Rubin, Ćilibar, Zlato, Limeta, List, Žad, Led, Nebo, More, Ljubičica, Orhideja, Ruža, Biser, Kamen, Kora, Noć, Duga',
  'crystecks.stickers.names.filter': 'Tuš, Oreol, Sjaj, Senka, Duh, Obris, Ravno',
  'crystecks.stickers.names.beasts':
    'Lisica, Jelen, Glava srndaća, Glava jelena, Zec, Veverica, Jež, Jazavac, Vepar, Medved, Vuk, Ris, Panter, Mačka, Lav, Rakun, Miš, Dabar, Vidra, Lenjivac, Bizon, Kornjača, Žaba, Daždevnjak, Gekon, Kameleon, Zmija, Puž',
  'crystecks.stickers.names.fliers':
    'Sova, Kukuvija, Gavran, Vrana, Kolibri, Čaplja, Labud, Golub, Zeba, Orao, Jastreb, Slepi miš, Leptir, Vilinski leptir, Vilin konjic, Pčela, Skarabej, Buba',
  'crystecks.stickers.names.swimmers':
    'Losos, Meduza, Morski konjic, Morska kornjača, Rak, Hobotnica, Kit, Morska zmija, Morski zmaj, Školjka',
  'crystecks.stickers.names.folk':
    'Vila, Silfida, Vilenjakinja, Čarobnjak, Veštica, Patuljak, Goblin, Đavolak, Kameni golem, Ledeni golem, Glava golema, Sirena, Jednorog, Pegaz, Grifon, Aždaja, Džin, Duh, Duh iskre, Kukuljica, Prilika s kapuljačom, Sveštenik sunca, Žongler, Zle oči, Kez',
  'crystecks.stickers.names.plants':
    'Hrast, Vrba, Bor, Suvo drvo, Izdanak, Klica, Žir, Hrastov list, Javorov list, Paprat, Trava, Trska, Lokvanji, Lotos, Ruža, Pupoljak, Bela rada, Maslačak, Polen, Zova, Malina, Jabuka, Pečurka, Muhara, Pečurka u travi, Kuća od pečurke, Saće',
  'crystecks.stickers.names.crystals':
    'Grozd kristala, Izrasli kristali, Lebdeći kristal, Dijamanti, Krhotine, Smaragd, Vatreni dragulj, Privezak, Kamen s runom, Dolmen, Nadgrobni kamen',
  'crystecks.stickers.names.elements':
    'Plamen, Vatra, Vatreni rep, Vatreni prsten, Logorska vatra, Šuma u plamenu, Meteor, Kap, Pljusak, Talas, Mehurići, Vihor, Nalet vetra, Kamenje',
  'crystecks.stickers.names.weather':
    'Sunce, Sunce s grba, Izlazak sunca, Mesec, Usnuli mesec, Oblak, Paperjasti oblak, Kiša, Munja, Pahulja, Zvezda padalica, Severnjača, Iskre',
  'crystecks.stickers.names.magic':
    'Čarobni štapić, Knjiga čini, Svitak, Kristalna kugla, Napitak, Peščani sat, Ogledalo, Karnevalska maska, Dvolična maska, Marioneta, Krilati plašt, Bunar, Zvezdani kovitlac, Kovitlac mastila, Vrtlog, Zabrana, Note',
  'crystecks.stickers.names.things':
    'Fenjer, Sveća, Plamen sveće, Zvono, Vaga, Sudijski čekić, Kruna, Kapa dvorske lude, Novčići, Pero, Papirni zmaj, Klupko, Kavez, Katanac, Štit, Mač, Koplje, Pastirski štap, Barjak, Truba',
};
