import { BLUE, CRYSTALS, CYAN, GREEN, MAGENTA, PRISM, RED, YELLOW } from '../cards/crystals.ts';
import { type Entry, table } from './entry.ts';

interface KeywordRow extends Entry {
  readonly help: { readonly en: string; readonly sr: string };
}

export type KeywordId = 'drifting' | 'towering' | 'eager' | 'keen' | 'surging' | 'leeching' | 'tireless' | 'veiled';
export type Keyword = KeywordRow & { readonly id: KeywordId };

export const KEYWORDS = table<KeywordRow, KeywordId>({
  drifting: {
    ...{ code: 1, rarity: 'common', crystals: [CYAN, BLUE, MAGENTA] },
    ...{ en: 'Drifting', sr: 'Lebdi' },
    help: {
      en: 'Only a Drifting or Towering fiend can block it.',
      sr: 'Može da ga blokira samo biće koje lebdi ili je visoko.',
    },
  },
  towering: {
    ...{ code: 2, rarity: 'common', crystals: CRYSTALS },
    ...{ en: 'Towering', sr: 'Visoko' },
    help: { en: 'It can block a Drifting fiend.', sr: 'Može da blokira biće koje lebdi.' },
  },
  eager: {
    ...{ code: 3, rarity: 'common', crystals: [RED, CYAN, GREEN] },
    ...{ en: 'Eager', sr: 'Hitro' },
    help: { en: 'It can attack on the turn it arrives.', sr: 'Može da napadne u potezu u kom je stiglo.' },
  },
  keen: {
    ...{ code: 4, rarity: 'common', crystals: [RED, YELLOW, MAGENTA] },
    ...{ en: 'Keen', sr: 'Oštro' },
    help: {
      en: 'In combat it strikes before the fiends that are not Keen.',
      sr: 'U borbi udara pre bića koja nisu oštra.',
    },
  },
  surging: {
    ...{ code: 5, rarity: 'common', crystals: [GREEN, RED, BLUE] },
    ...{ en: 'Surging', sr: 'Probija' },
    help: {
      en: 'When it attacks, damage that its blockers cannot take spills over to the player.',
      sr: 'Kad napada, šteta koja pretekne posle blokera prelazi na igrača.',
    },
  },
  leeching: {
    ...{ code: 6, rarity: 'uncommon', crystals: [BLUE, MAGENTA, GREEN] },
    ...{ en: 'Leeching', sr: 'Crpi' },
    help: {
      en: 'You gain as much health as the damage that it deals in combat.',
      sr: 'Dobijaš onoliko života koliko štete nanese u borbi.',
    },
  },
  tireless: {
    ...{ code: 7, rarity: 'common', crystals: [YELLOW, GREEN, CYAN, PRISM] },
    ...{ en: 'Tireless', sr: 'Neumorno' },
    help: { en: 'Attacking does not exhaust it.', sr: 'Napad ga ne iscrpljuje.' },
  },
  veiled: {
    ...{ code: 8, rarity: 'uncommon', crystals: [MAGENTA, CYAN, GREEN] },
    ...{ en: 'Veiled', sr: 'Skriveno' },
    help: { en: 'No card can choose it as a target.', sr: 'Nijedna karta ne može da ga izabere za metu.' },
  },
});

export function bitOf({ code }: Keyword): number {
  return 1 << code;
}

const ALL = Object.values(KEYWORDS);
const BITS = new Map(ALL.map((keyword) => [keyword.id, bitOf(keyword)]));

export function has({ keywords }: { readonly keywords: number }, id: KeywordId): boolean {
  return keywords !== 0 && (keywords & (BITS.get(id) as number)) !== 0;
}

export function keywordsOf({ keywords }: { readonly keywords: number }): Keyword[] {
  return ALL.filter((keyword) => keywords & bitOf(keyword));
}
