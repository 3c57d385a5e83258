import type { Serbian } from '../../../../i18n/texts.ts';
import type { sharingEn } from './sharing-en.ts';

export const sharingSr: Serbian<typeof sharingEn> = {
  'crystecks.set.owned': 'Imaš {owned} od {size} karata.',
  'crystecks.set.missing': '{number} · nemaš',
  'crystecks.set.waiting': 'Setovi koji te čekaju',
  'crystecks.set.from': 'Set koji nudi {name}',
  'crystecks.set.look': 'Pogledaj ga',
  'crystecks.set.approve-help':
    'Ovaj set je napravio igrač. Svako ime ili sliku koja ti se ne sviđa možeš da zameniš nasumičnom. Zamene vidiš samo ti.',
  'crystecks.set.approve': 'Odobri sve',
  'crystecks.set.approve-and-open': 'Odobri sve i uzmi {count} kesice na poklon',
  'crystecks.set.decline': 'Ne želim ovaj set',
  'crystecks.set.open-gift': 'Otvori {count} kesice na poklon',
  'crystecks.set.gift-waits': 'Čekaju te kesice na poklon',
  'crystecks.set.gift-later':
    'Kesice na poklon dobijaš za najviše {aDay} seta dnevno. Za ovaj set možeš da ih uzmeš ovde, za {hours} č.',
  'crystecks.set.looks': 'Imena i slike',
  'crystecks.set.looks-done': 'Gotovo',
  'crystecks.set.pass-on': 'Podeli ga',
  'crystecks.set.pass-on-help':
    'Link i `QR` kod važe na ovom serveru, a datoteka na svakom. Ko ga dobije, vidi izvorna imena i slike.',
  'crystecks.set.link': 'Link ka setu',
  'crystecks.set.distribute': 'Nudi ga mojim protivnicima',
  'crystecks.set.stop-distributing': 'Ne nudi ga više',
  'crystecks.set.distributed': 'Posle dvoboja u kom igraš njegovim kartama, protivniku se nudi ovaj set.',
  'crystecks.set.not-distributed': 'Ovaj set se ne nudi tvojim protivnicima.',

  'crystecks.look.name': 'Ime',
  'crystecks.look.art': 'Slika',
  'crystecks.look.name-of': 'Ime: nasumično zameni „{name}“',
  'crystecks.look.art-of': 'Slika: nasumično zameni za „{name}“',
  'crystecks.look.original-of': 'Vrati izvorni izgled za „{name}“',

  'crystecks.allow.title': 'Dozvoljene karte',
  'crystecks.allow.any': 'Sve karte',
  'crystecks.allow.vanilla': 'Samo osnovni setovi',
  'crystecks.allow.chosen': 'Izabrani setovi',
  'crystecks.allow.help': 'Označi od 1 do 12. Ko ne donese svoj špil, dobija špil od karata iz ovih setova.',
  'crystecks.allow.unseen': 'set nekog igrača koji još nemaš',
  'crystecks.allow.only': 'Za ovim stolom važe samo:',

  'crystecks.file.title': 'Otvori datoteku seta',
  'crystecks.file.help': 'Imaš set u datoteci?',
  'crystecks.file.open': 'Otvori datoteku',
  'crystecks.file.encoding': 'Datoteka nije tekst u kodiranju `UTF-8`. Sačuvaj je tako i pokušaj ponovo.',
  'crystecks.file.json': 'Ovo nije datoteka seta, ili nije cela: nije ispravan `JSON`.',
  'crystecks.file.depth': 'Datoteka ima više od {depth} nivoa ugnežđavanja.',
  'crystecks.file.format': 'Ovo nije datoteka seta: polje `„format“` mora biti `„crystecks-set“`.',
  'crystecks.file.version': 'Polje `„version“` mora biti ceo broj od 1 naviše.',
  'crystecks.file.newer':
    'Verzija datoteke je novija od one koju ovaj server poznaje. Zamoli administratora da ga ažurira.',
  'crystecks.file.name': 'Ime seta (`„name“`), kao i srpsko ako ga ima, mora biti tekst od 1 do {set} znakova.',
  'crystecks.file.paradigm':
    'Polje `„paradigm“` mora biti `hybrid`, `standard`, `prismatic`, `pyramid`, `duel` ili `void`.',
  'crystecks.file.cards': 'Polje `„cards“` mora biti spisak.',
  'crystecks.file.more': {
    one: 'Prekršeno je još {count} pravilo.',
    few: 'Prekršena su još {count} pravila.',
    other: 'Prekršeno je još {count} pravila.',
  },
  'crystecks.file.unnamed': 'Karta {number}: {fault}',
  'crystecks.file.field.name': 'Ime (`„name“`) mora biti tekst od 1 do {card} znaka.',
  'crystecks.file.field.kind': 'Rod (`„kind“`) mora biti tekst od najviše {kind} znakova.',
  'crystecks.file.field.serbian':
    'Polje `„serbian“` mora imati ime od 1 do {card} znaka, a može i rod od najviše {kind}.',
  'crystecks.file.field.type': 'Polje `„type“` mora biti `fiend`, `spell`, `cantrip` ili `charm`.',
  'crystecks.file.field.on': 'Polje `„on“` mora biti `battlefield`, `fiend` ili `player`.',
  'crystecks.file.field.rarity': 'Polje `„rarity“` mora biti `common`, `uncommon`, `rare` ili `mythic`.',
  'crystecks.file.field.crystal': 'Polje `„crystal“` mora biti broj od 0 do 6.',
  'crystecks.file.field.cost': 'Cena (`„cost“`) mora biti spisak od 1 do {mostCost} brojeva, svaki od 0 do 6.',
  'crystecks.file.field.traits': 'Polje `„traits“` mora biti spisak osobina, kao što je `„passion“`.',
  'crystecks.file.field.power': 'Snaga (`„power“`) mora biti ceo broj.',
  'crystecks.file.field.health': 'Izdržljivost (`„health“`) mora biti ceo broj.',
  'crystecks.file.field.effects':
    'Polje `„effects“` mora biti spisak od najviše {mostCodes} oznake, kao što je `„C1E3“`.',
  'crystecks.file.field.art':
    'Slika (`„art“`) mora biti onakva kakvu pravi uređivač nalepnica: poznata pozadina i najviše {stickers} poznatih nalepnica.',

  'crystecks.refusal.file-missing': 'Datoteka nije stigla, ili je prazna. Izaberi jednu datoteku seta.',
  'crystecks.refusal.file-too-large': 'Datoteka je prevelika: datoteka seta može imati najviše `256 kB`.',
  'crystecks.refusal.set-unknown':
    'Na ovom serveru nema tog seta. Ako je napravljen na drugom, zatraži njegovu datoteku i otvori je ovde.',
  'crystecks.set.withdrawn': 'Ovaj set je povučen',
  'crystecks.set.some-withdrawn': 'Neki od tvojih setova se ne prikazuje, jer ga je administrator servera povukao.',
  'crystecks.set.deck-lacks': 'Neke karte ovog špila su iz seta koji je administrator servera povukao.',
  'crystecks.refusal.set-withdrawn': 'Administrator servera je povukao taj set.',
  'crystecks.refusal.deck-withdrawn':
    'U tom špilu ima karata iz seta koji je administrator servera povukao. Zameni ih ili izaberi drugi špil.',
  'crystecks.refusal.sets-unknown': 'Na ovom serveru nema nijednog seta koji ovaj sto dozvoljava.',
  'crystecks.refusal.set-not-accepted': 'Taj set nije među tvojim prihvaćenim setovima.',
  'crystecks.refusal.too-many-sets': 'Jedan igrač može da prihvati najviše 100 setova.',
  'crystecks.refusal.too-many-new-sets':
    'Sa tvoje adrese je stiglo previše novih setova. Sačekaj minut i pokušaj ponovo.',
  'crystecks.refusal.deck-not-allowed':
    'U tvom špilu ima karata iz seta koji ovaj sto ne dozvoljava. Izaberi drugi špil.',
  'crystecks.refusal.deck-is-draft':
    'Nacrtom možeš da igraš samo protiv bota. Odštampaj set da bi se njime igralo s prijateljima.',
  'crystecks.refusal.bad-options': 'Ti izbori nisu ispravni. Uz „Izabrani setovi“ označi od 1 do 12 setova.',
};
