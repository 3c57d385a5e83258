import type { Serbian } from '../../../i18n/texts.ts';
import type { coachEn } from './coach-en.ts';

export const coachSr: Serbian<typeof coachEn> = {
  'lora.coach.plays': 'Trener predlaže: {card}',
  'lora.coach.chooses': 'Trener predlaže: {contract}',
  'lora.coach.expects': '{name}: očekivani poeni u ovom deljenju za svaku kartu, prema onome što se tada znalo.',
  'lora.coach.no-choice': 'U ovom potezu nema izbora.',
  'lora.coach.best': 'najbolja',
  'lora.coach.played': 'odigrana',
  'lora.coach.costly': 'skupa greška',
  'lora.coach.mistakes': 'Skupe greške u ovom deljenju',
  'lora.coach.clean': 'Nema očiglednih grešaka.',
  'lora.coach.clean-seat': '{name}: nema očiglednih grešaka.',
  'lora.coach.mistake': '{name}: {card}',
  'lora.coach.costliest': 'Najskuplji potezi',
  'lora.coach.better': 'Odigrano: {played}. Bolje: {best}. Razlika u poenima: oko {points}.',
  'lora.coach.moment': 'Deljenje {number}, {contract}',
  'lora.coach.shares': 'Karte i potezi',
  'lora.coach.cards': 'Karte',
  'lora.coach.play': 'Potezi',
  'lora.coach.count': 'Skupe greške',
  'lora.coach.explained':
    'Kolona „Potezi“ pokazuje poene izgubljene u odnosu na trenerov izbor. Kolona „Karte“ je sve ostalo: šta je podeljeno i kako su drugi igrali. Oba broja su procene i važe za mesto, ko god da je na njemu igrao.',
};
