import type { Serbian } from '../../../i18n/texts.ts';
import type { coachEn } from './coach-en.ts';
import { coachWhySr } from './coach-why-sr.ts';

export const coachSr: Serbian<typeof coachEn> = {
  'lora.coach.plays': 'Trener predlaže: {card}',
  'lora.coach.plays-either': 'Trener predlaže: {card} ili {alike}',
  'lora.coach.chooses': 'Trener predlaže: {contract}',
  'lora.coach.busy': 'Trener trenutno nema odgovor. Pitaj opet za koji trenutak.',
  'lora.coach.failed': 'Trener nije uspeo da pregleda ovo deljenje. Pitaj opet za minut.',
  'lora.coach.retry': 'Pitaj opet',
  'lora.coach.expects':
    '{name}: očekivani poeni svake karte u ovom deljenju, minus prosek stola, prema onome što se tada znalo. Manje je bolje.',
  'lora.coach.expects-choice':
    '{name}: očekivani poeni u svakoj igri s ovim kartama, minus prosek stola. Manje je bolje.',
  'lora.coach.against-later': 'Svaki broj je dat u odnosu na to da tu igru otvoriš kasnije, s prosečnim kartama.',
  'lora.coach.no-choice': 'U ovom potezu nema izbora za ocenu.',
  'lora.coach.best': 'najbolja',
  'lora.coach.played': 'odigrana',
  'lora.coach.played-best': 'odigrana, najbolja',
  'lora.coach.costly': 'skupa greška',
  'lora.coach.by-stand-in': 'Ovo je odigrao bot koji je čuvao mesto, pa {name} za to ne odgovara.',
  'lora.coach.by-clock': 'Ovo je odigrano kad je isteklo vreme, pa {name} za to ne odgovara.',
  'lora.coach.by-predecessor': 'Mesto je promenilo igrača u ovom deljenju ili kasnije, pa {name} za ovo ne odgovara.',
  'lora.coach.mistakes': 'Skupe greške u ovom deljenju',
  'lora.coach.clean': 'Nema očiglednih grešaka.',
  'lora.coach.clean-seat': '{name}: nema očiglednih grešaka.',
  'lora.coach.mistake': '{name}: {card}',
  'lora.coach.mistaken-choice': '{name} bira igru {card}',
  'lora.coach.costliest': 'Najskuplji potezi',
  'lora.coach.lesser': {
    one: 'Još {count} skupa greška: {points}',
    few: 'Još {count} skupe greške: {points}',
    other: 'Još {count} skupih grešaka: {points}',
  },
  'lora.coach.moment': 'Deljenje {number}, {contract}',
  'lora.coach.trick': '{number}. štih',
  'lora.coach.layout': 'Složeno',
  'lora.coach.to-lead': 'Otvara štih',
  'lora.coach.to-open': 'Još nema karata',
  'lora.coach.hand': 'Karte',
  'lora.coach.was-played': 'Odigrano',
  'lora.coach.was-chosen': 'Izabrana igra',
  'lora.coach.was-better': 'Bolje',
  'lora.coach.void': '{name} nema {suits}.',
  'lora.coach.nor': '{one} ni {other}',
  'lora.coach.figures':
    'Uz svaki izbor stoje očekivani poeni u deljenju, minus prosek stola. Cena poteza je razlika ta dva broja.',
  'lora.coach.excused': {
    one: 'Ne računa se {count} potez: igrao je bot ili sat, ili je mesto promenilo igrača.',
    few: 'Ne računaju se {count} poteza: igrao je bot ili sat, ili je mesto promenilo igrača.',
    other: 'Ne računa se {count} poteza: igrao je bot ili sat, ili je mesto promenilo igrača.',
  },
  'lora.coach.shares': 'Karte i potezi',
  'lora.coach.cards': 'Karte',
  'lora.coach.play': 'Potezi',
  'lora.coach.count': 'Skupe greške',
  'lora.coach.explained':
    'Kolona „Potezi“ je zbir skupih grešaka. Kolona „Karte“ je sve ostalo: šta je podeljeno, tesne odluke i kako su drugi igrali. Oba broja su procene.',
  ...coachWhySr,
};
