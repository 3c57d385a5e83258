import type { Outcome, Seat } from '../core/game.ts';
import type { Translate } from '../i18n/translate.ts';
import { firstGrapheme } from '../match/text.ts';

interface Standing extends Pick<Outcome, 'place' | 'score'> {
  readonly seat: Seat;
  readonly name: string;
  readonly initial: string;
}

export interface Standings {
  readonly heading: string;
  readonly endedEarly: boolean;
  readonly podium: readonly Standing[];
}

export function standingsOf(outcomes: readonly Outcome[], names: readonly string[], t: Translate): Standings {
  const podium = outcomes
    .map(({ place, score }, index) => {
      const name = names[index] as string;
      return { place, score, seat: index + 1, name, initial: initialOf(name) };
    })
    .sort((a, b) => a.place - b.place);
  const winners = podium.filter(({ place }) => place === 1).map(({ name }) => name);
  return {
    heading: t(winners.length > 1 ? 'result.winners' : 'result.winner', { names: listOf(winners, t) }),
    endedEarly: outcomes.some(({ endedEarly }) => endedEarly),
    podium,
  };
}

export function initialOf(name: string): string {
  return firstGrapheme(name.toUpperCase());
}

export function listOf(names: readonly string[], t: Translate): string {
  return t.lists.format(names);
}
