import type { Outcome, Seat } from '../../core/game.ts';
import type { Key, Translate } from '../../i18n/translate.ts';
import { firstGrapheme } from '../../match/model/text.ts';

interface Placing extends Pick<Outcome, 'place' | 'score'> {
  readonly seat: Seat;
  readonly name: string;
  readonly initial: string;
  /** What the score counts. */
  readonly unit: string;
}

export interface Standings {
  readonly heading: string;
  /** The heading with the game's name, for a link that is passed on. */
  readonly title: string;
  readonly note: string | undefined;
  /** Empty when nothing was scored. */
  readonly podium: readonly Placing[];
}

export function standingsOf(
  game: string,
  outcomes: readonly Outcome[],
  names: readonly string[],
  t: Translate,
): Standings {
  const titled = (heading: string): Pick<Standings, 'heading' | 'title'> => ({
    heading,
    title: `${t(`${game}.name` as Key)}: ${heading}`,
  });
  if (outcomes.every(isUnscored)) return { ...titled(t('result.no-winner')), note: t('result.unscored'), podium: [] };
  const podium = outcomes
    .map(({ place, score }, index) => {
      const name = names[index] as string;
      const unit = t(`${game}.unit` as Key, { count: Math.abs(score) });
      return { place, score, unit, seat: index + 1, name, initial: initialOf(name) };
    })
    .sort((a, b) => a.place - b.place);
  const winners = podium.filter(({ place }) => place === 1).map(({ name }) => name);
  return {
    ...titled(t(winners.length > 1 ? 'result.winners' : 'result.winner', { names: listOf(winners, t) })),
    note: outcomes.some(({ endedEarly }) => endedEarly) ? t('result.early') : undefined,
    podium,
  };
}

function isUnscored({ place, score }: Outcome): boolean {
  return place === 1 && score === 0;
}

export function initialOf(name: string): string {
  return firstGrapheme(name.toUpperCase());
}

export function listOf(names: readonly string[], t: Translate): string {
  return t.lists.format(names);
}

/** A summary or a circle may remember a game that this release does not have. */
export function gameName(game: string, t: Translate): string {
  const key = `${game}.name`;
  return t.has(key) ? t(key) : game;
}
