import type { Serbian } from '../texts.ts';
import type { privacyEn } from './en.ts';

export const privacySr: Serbian<typeof privacyEn> = {
  'privacy.link': 'Privatnost',
  'privacy.title': 'Šta se čuva',
  'privacy.lead': 'Nema naloga, reklama ni praćenja. Ovde si samo nadimak i nasumična oznaka u kolačiću.',
  'privacy.place.disk': 'Ostalo je na disku ovog servera.',
  'privacy.place.database': 'Ostalo je u bazi podataka ovog sajta.',
  'privacy.place.memory': 'Ostalo je samo u memoriji ovog servera i nestaje kad se on ponovo pokrene.',
  'privacy.days': { one: '{count} dan', few: '{count} dana', other: '{count} dana' },
  'privacy.games': 'Partije',
  'privacy.games.what': 'Nadimci, potezi i rezultati. Poruke se čuvaju samo kad se igra natenane.',
  'privacy.games.since': 'od poslednje promene za stolom',
  'privacy.record': 'Tvoj učinak',
  'privacy.record.what': 'Tvoj nadimak, podešavanja i poslednje partije, sa imenima igrača.',
  'privacy.record.since': 'od tvoje poslednje partije',
  'privacy.cards': 'Tvoje karte',
  'privacy.cards.what': 'Špilovi, nacrti i novčići. Odštampan set ostaje dok ga iko ima.',
  'privacy.cards.since': 'od poslednje upotrebe',
  'privacy.circles': 'Ekipe',
  'privacy.circles.what': 'Imena i rezultati članova.',
  'privacy.circles.since': 'od poslednje posete člana',
  'privacy.cookies': 'Kolačići',
  'privacy.cookies.what':
    'Tvoja oznaka, jezik, nivo botova i mesto u lekcijama. Zvuk, tasteri i neposlate izmene ostaju u pregledaču dok ih ne obrišeš.',
  'privacy.cookies.since': 'od poslednjeg upisa',
  'privacy.lobbies': 'Sto za kojim igra ne počne čuva se jedan dan, a za igru natenane dve nedelje.',
  'privacy.spared': 'Ono što istekne može da ostane još oko nedelju dana.',
  'privacy.address': 'Tvoja mrežna adresa služi samo protiv zloupotrebe i ne zapisuje se.',

  'forget.title': 'Zaboravi me',
  'forget.offer': 'Ne moraš da čekaš. Tvoj učinak može odmah da se obriše, a ime da se ukloni iz svih partija.',
  'forget.open': 'Zaboravi me…',
  'forget.question': 'Da te zaboravimo zauvek?',
  'forget.deleted': 'Brišu se tvoj učinak, špilovi, nacrti, novčići i poruke. Tvoji privatni linkovi prestaju da važe.',
  'forget.renamed': 'U svim partijama i ekipama tvoje ime postaje „`N.\u00a0N.`“ Rezultati ostaju, zbog ostalih.',
  'forget.seats': 'Gubiš svoja mesta. U partiji koja traje menja te bot, ili ostali mogu da je završe.',
  'forget.browser': 'Ovaj pregledač pamti još samo jezik. Na svakom drugom uređaju ovo tražiš posebno.',
  'forget.beyond':
    'Van domašaja su: rezervne kopije i dnevnici vlasnika servera i posrednika, preuzete datoteke, ono što su drugi napisali i nazivi ekipa i odštampanih karata.',
  'forget.confirm': 'Da, zaboravi me',
  'forget.cancel': 'Ne, zadrži sve',
  'forget.done': 'Zaboravili smo te',
  'forget.done.detail': 'Ovaj server ne čuva ništa o ovom pregledaču. Uvek možeš da se vratiš kao neko nov.',
  'forget.under-way': 'Zaboravljanje je u toku',
  'forget.under-way.detail':
    'Tvoj zahtev je sačuvan i server još radi na njemu. Ime se ponegde može videti dok ne završi, a završiće sam. Možeš da zatvoriš ovu stranu.',
  'refusal.not-forgotten':
    'Server nije mogao da sačuva zahtev, pa te još nismo zaboravili. Pokušaj ponovo za koji trenutak.',
};
