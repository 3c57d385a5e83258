import type { Serbian } from '../../../i18n/texts.ts';
import type { learningEn } from './learning-en.ts';

export const learningSr: Serbian<typeof learningEn> = {
  'lora.retry.start': 'Probaj ponovo odavde',
  'lora.retry.better': { one: 'Bolje za {count} poen', few: 'Bolje za {count} poena', other: 'Bolje za {count} poena' },
  'lora.retry.worse': {
    one: 'Lošije za {count} poen',
    few: 'Lošije za {count} poena',
    other: 'Lošije za {count} poena',
  },
  'lora.retry.same': 'Isti rezultat',
  'lora.retry.other': 'Druga igra',
  'lora.retry.stopped': 'Prekinuto pre kraja',
  'lora.retry.then': 'Tada',
  'lora.retry.now': 'Sada',
  'lora.retry.again': 'Probaj ponovo',
  'lora.retry.to-replay': 'Nazad na snimak',
  'lora.retry.to-review': 'Nazad na analizu',
  'lora.retry.replay': 'Snimak ovog pokušaja',
  'lora.deal-of-retry': 'Novi pokušaj',
  'lora.deal-of-lessons': 'Lekcija {number} od {deals}',
  'lora.practice.start': 'Vežbaj',
  'lora.learn.title': 'Lekcije i vežbanje',
  'lora.learn.lessons':
    'Sedam kratkih lekcija, po jedna za svaku igru, traje manje od deset minuta. Igraš za pravim stolom, a uz svaku kartu ide objašnjenje.',
  'lora.learn.start': 'Počni lekcije',
  'lora.learn.resume': 'Nastavi lekciju {number}',
  'lora.learn.one': 'Igra po igra',
  'lora.learn.practice':
    'Vežba su četiri nova deljenja jedne igre protiv botova, koliko god puta hoćeš, uz savete i trenerovu analizu.',
  'lora.learn.lesson': 'Lekcija {number}',
  'lora.learn.over': 'Igra za ovim stolom je završena',
  'lora.offer.yes': 'Nauči Loru za 10 minuta',
  'lora.offer.no': 'Ne, hvala',
  'lora.primer.title': 'Ne znaš Loru? Ukratko, za pola minuta',
  'lora.primer.tricks': 'Odgovori na boju ako je imaš. Najjača karta te boje nosi štih.',
  'lora.primer.contracts': 'Svako deljenje ima svoj cilj, ispisan iznad stola. Karte koje smeš da odigraš svetle.',
  'lora.primer.total': 'Poeni su kazneni: pobeđuje ko ih ima najmanje.',
  'lora.primer.later': 'To je dovoljno da sedneš. Kratke lekcije te čekaju posle partije.',
  'lora.rules.by-playing': 'Radije učiš kroz igru?',
  'lora.rules.growing': 'Kako se slaže Lora',
  'lora.rules.growing-first': 'Prva karta određuje odakle se slaže. Ovde svaka boja mora da počne damom.',
  'lora.rules.growing-upward': 'Kad si na potezu, otvori novu boju ili dodaj sledeću kartu po redu.',
  'lora.rules.growing-wrap': 'Posle keca ide sedmica. Ovi redovi će se završiti žandarima.',
  'lora.rules.hearts': 'Ako znaš igru Srca (`Hearts`)',
  'lora.rules.hearts-same': 'Štihovi se nose isto: odgovara se na boju, nema aduta, a pobeđuje ko ima najmanje poena.',
  'lora.rules.hearts-deck': 'Imaš 8 karata umesto 13, a sedmica je najslabija, pa se boje mnogo brže potroše.',
  'lora.rules.hearts-free':
    'Karte se ne razmenjuju i ne čeka se da padne prvi herc: štih uvek smeš da otvoriš bilo kojom kartom.',
  'lora.rules.hearts-contracts':
    'Ono što donosi poene menja se iz deljenja u deljenje, a dama pik nije ništa posebno. U Maksimumu štihove želiš, a u Lori ih nema.',
  'lora.rules.hearts-sweep':
    'Umesto „pucanja na mesec“ dovoljno je da u Hercu odneseš svih osam herčeva. To tebi skida poene, a ostalima ne dodaje ništa.',
  'lora.refusal.no-lesson': 'Ta lekcija ne postoji. Lekcije idu od 1 do 7.',
  'lora.refusal.no-practice':
    'Ta igra ne postoji. Mogu da se vežbaju `minimum`, `maximum`, `queens`, `hearts`, `jack-of-clubs`, `jack-and-last`, `king-and-last` i `lora`.',
  'lora.refusal.bad-retry': 'Za novi pokušaj navedi deljenje, korak i mesto od 1 do 4, sve kao cele brojeve.',
  'lora.refusal.nothing-to-retry': 'Od ovog koraka to mesto više nema šta da odigra. Vrati se nekoliko karata unazad.',
};
