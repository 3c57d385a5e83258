import type { Serbian } from '../../../i18n/texts.ts';
import type { coachWhyEn } from './coach-why-en.ts';

/** `{best}`, `{other}`, `{card}`, `{top}` and `{prize}` are in the accusative. Nothing may agree with a card's gender. */
export const coachWhySr: Serbian<typeof coachWhyEn> = {
  'lora.why.forced': 'Ovde nema izbora.',
  'lora.why.settled': 'U ovom deljenju više nema poena, pa može bilo koja karta.',
  'lora.why.equal': '{bestSubject} i {otherSubject} vrede isto: između njih nema karte koja nešto menja.',
  'lora.why.close': 'Tesno je: {bestSubject} i {otherSubject} do kraja deljenja prolaze otprilike isto.',
  'lora.why.unsure': 'Teško je reći: {bestSubject} ili {otherSubject}, razlika je možda samo slučajna.',
  'lora.why.numbers': 'Nema jednog razloga, odlučuju brojke: bolji izbor je {bestSubject}, a ne {otherSubject}.',
  'lora.why.sweep': 'Idi na svih osam herčeva: uz {best} uspeva u {withBest}% slučajeva, a uz {other} u {withOther}%.',
  'lora.why.stop-sweep':
    'Sve herčeve zasad nosi {name}: ako baciš {other}, skupi svih osam u {withOther}% slučajeva, umesto u {withBest}%.',
  'lora.why.sweep-risk':
    'Pazi da neko ne skupi svih osam herčeva: uz {other} to biva u {withOther}% slučajeva, umesto u {withBest}%.',
  'lora.why.double-king':
    'Kralj u kaznenom štihu košta duplo, a uz {other} nosiš ga baš tu u {withOther}% slučajeva, umesto u {withBest}%.',
  'lora.why.duck-last': 'Posle tebe niko ne igra, a {cardSubject} je već u štihu: podvuci {best}.',
  'lora.why.duck-penalty':
    '{cardSubject} je već u štihu: podvuci {best}, jer {otherSubject} nosi u {withOther}% slučajeva.',
  'lora.why.duck': 'Ovaj štih košta: podvuci pod {top}, jer ga {otherSubject} nosi u {withOther}% slučajeva.',
  'lora.why.duck-sure': 'Ovaj štih košta, a {otherSubject} ga sigurno nosi: podvuci pod {top}.',
  'lora.why.own-penalty': '{otherSubject} je kaznena karta, a ako sad krene, nosi ovaj štih u {withOther}% slučajeva.',
  'lora.why.dead-suit': 'Niko drugi više nema {suit}, pa {otherSubject} sigurno nosi štih i sve što se na njega baci.',
  'lora.why.void-behind':
    'Seti se da {name} nema {suit} i baca šta hoće: {otherSubject} zato nosi {prize} u {withOther}% slučajeva.',
  'lora.why.may-fall': '{cardSubject} može da padne pod {other}, pa {prize} nosiš odmah u {withOther}% slučajeva.',
  'lora.why.sure-loser': 'Neko mora da prebije {best}, a {otherSubject} odmah nosi {prize} u {withOther}% slučajeva.',
  'lora.why.short-suit':
    'Boja {suit} je pri kraju (kod ostalih još {count}), pa neko može da odbaci: {otherSubject} nosi {prize} u {withOther}% slučajeva.',
  'lora.why.likelier-beaten':
    '{otherSubject} prelako nosi: {prize} odmah uzima u {withOther}% slučajeva, a {bestSubject} u {withBest}%.',
  'lora.why.give-penalty': '{bestSubject} ne može da odnese ovaj štih, pa je sad prilika da tu kartu daš drugome.',
  'lora.why.discard-danger':
    'Nemaš {suit}, pa odbaci {best}: ako ostane, kasnije nosi {prize} u {withOther}% slučajeva.',
  'lora.why.duck-high':
    '{bestSubject} sad staje pod {top}, a ako ostane, kasnije nosi {prize} u {withOther}% slučajeva.',
  'lora.why.free-trick':
    'Zatvaraš štih koji ne košta, pa potroši {best}: ako ostane, kasnije nosi {prize} u {withOther}% slučajeva.',
  'lora.why.yours-anyway':
    'Štih je ionako tvoj, pa potroši {best}: ako ostane, kasnije nosi {prize} u {withOther}% slučajeva.',
  'lora.why.spend-now': 'Sad je bolji čas za {best}: ako ostane, kasnije nosi {prize} u {withOther}% slučajeva.',
  'lora.why.keep-low':
    'Čuvaj {other} za podvlačenje: inače {cardSubject} nosi {prize} u {withOther}% slučajeva, umesto u {withBest}%.',
  'lora.why.make-void':
    'Baci poslednji {suit}, da možeš da odbacuješ: {cardSubject} tada nosi {prize} u {withBest}% slučajeva, a ne u {withOther}%.',
  'lora.why.shorten':
    'Skrati {suit}, da što pre odbacuješ: {cardSubject} tada nosi {prize} u {withBest}% slučajeva, a ne u {withOther}%.',
  'lora.why.draw-out':
    'Baci {best} da isteraš {card}: tada nosiš {prize} u {withBest}% slučajeva, a ne u {withOther}%.',
  'lora.why.stay-off-lead':
    'Beži od štiha: uz {other} u {withOther}% slučajeva otvaraš sledeći i u njemu nosiš {prize}.',
  'lora.why.keep-exit':
    'Čuvaj {other} kao siguran izlaz: inače {cardSubject} nosi {prize} u {withOther}% slučajeva, a ne u {withBest}%.',
  'lora.why.later-danger':
    'Opasnost je {cardSubject}: uz {other} nosi {prize} u {withOther}% slučajeva, a uz {best} u {withBest}%.',
  'lora.why.win-last': 'Posle tebe niko ne igra, a {bestSubject} nosi štih: uzmi ga.',
  'lora.why.overtake': 'Niko ne može da prebije {best}, pa uzmi štih odmah: {otherSubject} ne može da ga odnese.',
  'lora.why.cash':
    'Niko ne može da prebije {best}, pa uzmi štih odmah: {otherSubject} ga nosi samo u {withOther}% slučajeva.',
  'lora.why.likelier-win':
    'Bori se za ovaj štih: {bestSubject} ga nosi u {withBest}% slučajeva, a {otherSubject} u {withOther}%.',
  'lora.why.win-cheaply':
    'Za ovaj štih dostaje {bestSubject}, a {otherSubject} onda nosi još jedan u {withBest}% slučajeva.',
  'lora.why.spare': '{otherSubject} ne može da odnese ovaj štih, pa neka ostane: kasnije nosi u {withBest}% slučajeva.',
  'lora.why.wait': 'Sačuvaj {other}: sad nosi u {withOther}% slučajeva, a kasnije u {withBest}%.',
  'lora.why.keep-entry':
    'Čuvaj {other} da se vratiš u štih: {cardSubject} tada nosi u {withBest}% slučajeva, a ne u {withOther}%.',
  'lora.why.keep-guard':
    'Ostavi {other} da čuva {card}: ta karta onda nosi u {withBest}% slučajeva, a ne u {withOther}%.',
  'lora.why.drive-out':
    'Baci {best} da isteraš {top}: {cardSubject} tada nosi u {withBest}% slučajeva, a ne u {withOther}%.',
  'lora.why.take-lead':
    'Uz {best} sigurno otvaraš sledeći štih, pa {cardSubject} nosi u {withBest}% slučajeva, a ne u {withOther}%.',
  'lora.why.later-winner': 'Igraj za {card}: uz {best} nosi u {withBest}% slučajeva, a uz {other} u {withOther}%.',
  'lora.why.open-near':
    'Počni tako da što manje čekaš: uz {best} broj tuđih karata pre tvojih je {count}, a uz {other} {otherCount}.',
  'lora.why.open-stranded':
    'Ako otvoriš {other}, {cardSubject} je na {count}. mestu u redu i ostaje ti u {withOther}% slučajeva, a ne u {withBest}%.',
  'lora.why.open-many':
    'Počni vrednošću koje imaš više: uz {best} ti otvaraš {count} od četiri reda, a uz {other} {otherCount}.',
  'lora.why.save-passes':
    '„Dalje“ se plaća, a uz {other} u sledećem potezu nemaš kartu u {withOther}% slučajeva, umesto u {withBest}%.',
  'lora.why.block-seat': {
    one: 'Zadrži {other}: {name} ima još {count} kartu i inače izlazi u {withOther}% slučajeva, umesto u {withBest}%.',
    few: 'Zadrži {other}: {name} ima još {count} karte i inače izlazi u {withOther}% slučajeva, umesto u {withBest}%.',
    other:
      'Zadrži {other}: {name} ima još {count} karata i inače izlazi u {withOther}% slučajeva, umesto u {withBest}%.',
  },
  'lora.why.hold-and-move': '{bestSubject} pomera red u kom imaš {card}, a {otherSubject} pomaže samo drugima.',
  'lora.why.hold-back': {
    one: 'Zadrži {other}: u tom redu nemaš više ništa, a kočiš {count} tuđu kartu.',
    few: 'Zadrži {other}: u tom redu nemaš više ništa, a kočiš {count} tuđe karte.',
    other: 'Zadrži {other}: u tom redu nemaš više ništa, a kočiš {count} tuđih karata.',
  },
  'lora.why.block-more':
    'Zadrži ono što koči više tuđih karata: {otherSubject} koči {count}, a {bestSubject} {otherCount}.',
  'lora.why.row-can-wait': 'Za {suit} ti ne treba ničija pomoć, pa može da čeka: pomeri red u kom imaš {card}.',
  'lora.why.longer-way':
    'Pomeri red u kom duže čekaš: {cardSubject} čeka još {count} od tuđih karata, a red uz {other} {otherCount}.',
  'lora.why.free-card':
    '{bestSubject} pomera red u kom imaš {card}, pa ti ta karta ostaje u {withBest}% slučajeva, a ne u {withOther}%.',
  'lora.why.next-move':
    '{bestSubject} ti otvara {card} za sledeći potez, a uz {other} kažeš „dalje“ u {withOther}% slučajeva.',
  'lora.why.high-hand': 'Imaš {count} od osam kečeva i kraljeva, a to su karte za {best}.',
  'lora.why.low-hand': 'Ispod desetke imaš {count} od svojih osam karata, pa lako podvlačiš u igri {best}.',
  'lora.why.too-low': 'Imaš {count} od osam kečeva i kraljeva, a to je premalo za igru {other}.',
  'lora.why.too-high': 'Imaš {count} od osam kečeva i kraljeva, a to nosi previše štihova za igru {other}.',
  'lora.why.sweeping-hand': 'U igri {best} ove karte nose svih osam herčeva u {withBest}% slučajeva.',
  'lora.why.quick-layout':
    'U igri {best} ti biraš odakle se slaže, a s ovim kartama izlaziš pre svih u {withBest}% slučajeva.',
  'lora.why.slow-layout': 'Ove karte su spore za igru {other}: izlaziš pre svih samo u {withOther}% slučajeva.',
  'lora.why.safe-hand': 'Ove karte su sigurne za igru {best}: {prize} nosiš samo u {withBest}% slučajeva.',
  'lora.why.dangerous-card': 'U igri {other} {cardSubject} nosi {prize} u {withOther}% slučajeva.',

  'lora.why.prize.trick': 'štih',
  'lora.why.prize.last-trick': 'poslednji štih',
  'lora.why.prize.sixth-trick': 'šesti štih',
  'lora.why.prize.costly-trick': 'svoj štih',
  'lora.why.prize.queen': 'damu',
  'lora.why.prize.heart': 'herčeve',
  'lora.why.prize.jack': 'žandara',
  'lora.why.prize.king': 'kralja',
  'lora.why.rank.7': 'sedmicu',
  'lora.why.rank.8': 'osmicu',
  'lora.why.rank.9': 'devetku',
  'lora.why.rank.T': 'desetku',
  'lora.why.rank.J': 'žandara',
  'lora.why.rank.Q': 'damu',
  'lora.why.rank.K': 'kralja',
  'lora.why.rank.A': 'keca',
  'lora.why.card': '{rank} {suit}',
};
