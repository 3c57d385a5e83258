import type { Serbian } from '../texts.ts';
import type { speedEn } from './en.ts';

export const speedSr: Serbian<typeof speedEn> = {
  'speed.name': 'Spid',
  'speed.about': 'Dva igrača, po dvadeset karata i nema čekanja na red. Igraj Spid sa društvom, u pregledaču.',
  'speed.keys':
    'Tasteri: od 1 do 5 bacaju kartu, a uz `Shift` prednost ima desna gomila. Ili ← → biraju kartu, a `Enter` je baca. Razmak znači „može“ ili „okreni“. `Esc` zatvara prozor.',
  'speed.option.rounds.name': 'Broj rundi',
  'speed.option.rounds.count': { one: '{count} runda', few: '{count} runde', other: '{count} rundi' },

  'speed.round': 'Runda {round} od {rounds}',
  'speed.score': 'Dobijene runde',
  'speed.final-score': {
    one: '{score} dobijena runda',
    few: '{score} dobijene runde',
    other: '{score} dobijenih rundi',
  },
  'speed.left': { one: 'Još {count} karta', few: 'Još {count} karte', other: 'Još {count} karata' },
  'speed.pile.1': 'Leva gomila: {card}',
  'speed.pile.2': 'Desna gomila: {card}',
  'speed.face-down': 'zatvorena',
  'speed.reserve': {
    one: 'Rezerva, {count} karta: okreni',
    few: 'Rezerva, {count} karte: okreni',
    other: 'Rezerva, {count} karata: okreni',
  },
  'speed.ready': 'Može',
  'speed.resume': 'Nastavi',
  'speed.flip': 'Okreni',
  'speed.says.ready': 'Može',
  'speed.says.flip': 'Okreći!',
  'speed.hint': 'Savet:',

  'speed.call.ready': 'Karte se otvaraju kad oba igrača potvrde',
  'speed.call.resume': 'Trka se nastavlja kad oba igrača potvrde',
  'speed.call.awaited': '{name} čeka na tebe',
  'speed.call.waiting': 'Čeka se {name}',
  'speed.call.stuck': 'Niko nema šta da baci',

  'speed.paused': 'Pauza',
  'speed.paused-text': 'Karte su sakrivene dok oba igrača ne potvrde.',
  'speed.away': '{name} nije tu',
  'speed.walkover-after': 'Posle {seconds} sekundi odsustva, igrač za stolom može da uzme pobedu bez borbe.',
  'speed.round-won': '{name} dobija {round}. rundu',
  'speed.round-mine': '{round}. runda je tvoja!',
  'speed.margin': { one: 'Razlika: {count} karta', few: 'Razlika: {count} karte', other: 'Razlika: {count} karata' },
  'speed.dead': 'Nema izlaza',
  'speed.dead-text': 'Nijedno okretanje ne bi pomoglo, pa se ova runda deli ponovo.',

  'speed.tutor.ready': 'Oslobodi se svojih 20 karata pre protivnika. Pokazaću ti kako.',
  'speed.tutor.up': 'Na gomili je {top}, pa ide {card}: za jedan više.',
  'speed.tutor.down': 'Na gomili je {top}, pa ide {card}: za jedan niže.',
  'speed.tutor.wrap': 'Na gomili je {top}, pa ide {card}: kec i dvojka su susedi.',
  'speed.tutor.wait': 'Nemaš šta da baciš. Prati gomile: bot ima potez.',
  'speed.tutor.stuck': 'Niko nema šta da baci. Zatraži dve nove karte.',
  'speed.lesson.move': 'Prevuci kartu na gomilu ili je samo dodirni.',
  'speed.lesson.draw': 'Prazno mesto se samo popunjava iz tvog špila.',
  'speed.lesson.race': 'Ne igra se po redu, zato ne čekaj bota.',
  'speed.lesson.runs': 'Traži nizove kao 7, 8, 9 i baci ih u jednom dahu.',
  'speed.lesson.last': 'Špil ti je prazan. Baci još ove i pobeđuješ.',

  'speed.sheet.title': 'Po rundama',
  'speed.sheet.round': 'Runda',
  'speed.sheet.winner': 'Pobeda',
  'speed.sheet.left': 'Preostale karte',
  'speed.sheet.left-of': 'Preostale karte: {name}',
  'speed.sheet.empty': 'Nijedna runda nije odigrana do kraja.',
  'speed.sheet.walkover': 'Bez borbe',
  'speed.sheet.by-walkover': '{name} pobeđuje bez borbe.',

  'speed.rules.goal': 'Trka',
  'speed.rules.goal-text':
    'Svako ima 20 karata: pet kojima igra i 15 u špilu, iz kog se svako prazno mesto samo popunjava. Ne igra se po redu. Ko se prvi oslobodi svih 20 dobija rundu, a ko dobije većinu rundi dobija partiju.',
  'speed.rules.play': 'Za jedan više ili niže',
  'speed.rules.play-text':
    'Kad oba igrača potvrde, na sredini se otvaraju dve karte. Na bilo koju gomilu baci kartu koja je za jedan viša ili niža. Boja nije bitna, a kec stoji između kralja i dvojke.',
  'speed.rules.play-example': 'Na šesticu idu petica i sedmica. Druga šestica ne ide.',
  'speed.rules.wrap-example': 'Niz ide u krug, u oba smera.',
  'speed.rules.controls': 'Kako se baca karta',
  'speed.rules.controls-text':
    'Prevuci kartu na gomilu, ili je klikni ili dodirni pa će sama naći gomilu na koju ide. Ako oba igrača krenu na istu gomilu, ostaje karta koja prva stigne, a druga se vraća, bez kazne. Ali ako zaredom pritisneš dve karte koje ne idu nigde, karte ti potamne i čekaš jednu sekundu.',
  'speed.rules.flip': 'Kad niko nema potez',
  'speed.rules.flip-text':
    'Oba igrača pritisnu rezervu, sa strane, i na svaku gomilu se okreće nova karta. Okretanja nema dok iko ima šta da baci. Prazna rezerva se obnavlja mešanjem gomile pored nje. Ako nijedno okretanje ne bi pomoglo, runda se deli ponovo.',
  'speed.rules.away': 'Ako nekome pukne veza',
  'speed.rules.away-text':
    'Igra staje, a karte su sakrivene dok oba igrača ne potvrde. Posle {seconds} sekundi igrač za stolom može da uzme pobedu bez borbe.',
  'speed.rules.tutor': 'Nauči kroz igru',
  'speed.rules.tutor-text': 'Najlakši bot ne žuri, a dok igraš protiv njega dobijaš objašnjenje za svaki potez.',
  'speed.rules.tutor-button': 'Počni obuku',

  'speed.refusal.already-confirmed': 'Tvoja potvrda je stigla. Čeka se drugi igrač.',
  'speed.refusal.already-racing': 'Trka je već počela.',
  'speed.refusal.cards-face-down': 'Karte se otvaraju tek kad oba igrača potvrde.',
  'speed.refusal.race-paused': 'Igra je pauzirana dok oba igrača ne potvrde.',
  'speed.refusal.round-over': 'Kasno: ovo deljenje je završeno.',
  'speed.refusal.card-gone': 'Nemaš tu kartu.',
  'speed.refusal.beaten-to-it': 'Protivnička karta je stigla prva. Tvoja ti se vraća.',
  'speed.refusal.no-fit': 'Ta karta ne ide: mora biti za jedan viša ili niža.',
  'speed.refusal.you-can-play': 'Još nema okretanja: imaš šta da baciš.',
  'speed.refusal.opponent-can-play': 'Još nema okretanja: protivnik ima šta da baci.',
  'speed.refusal.flip-asked': 'Tvoj zahtev za okretanje je stigao. Čeka se drugi igrač.',
};
