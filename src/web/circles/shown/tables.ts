import type { Outcome } from '../../../core/game.ts';
import type { Translate } from '../../../i18n/translate.ts';
import { mannerOf } from '../../../match/manners/manner-of.ts';
import { seatOnOffer } from '../../../match/model/lobby.ts';
import type { Match } from '../../../match/model/match.ts';
import { people, seatOf } from '../../../match/model/seats.ts';
import type { PlayerId } from '../../../match/secrets.ts';
import type { CircleTable } from '../../../players/circles/tables.ts';
import type { Site } from '../../site.ts';

/** A lobby that everyone has left is offered for this long, since a link may only have dropped. */
export const DESERTED_MS = 10 * 60_000;

/** The lobby that a circle's one button leads to: where most others are waiting, or else the player's own. */
export function lobbyFor(site: Site, tables: readonly CircleTable[], player: PlayerId): CircleTable | undefined {
  const isWaiting = ({ match, attendance }: CircleTable): boolean =>
    mannerOf(match).goesOnUnattended || Date.now() - match.changedAt < DESERTED_MS || attendance?.attended === true;
  const isOwn = ({ match }: CircleTable): boolean => seatOf(match.seats, player) !== undefined;
  const company = (lobby: CircleTable): number =>
    isWaiting(lobby) ? people(lobby.match.seats).length - Number(isOwn(lobby)) : 0;
  return tables
    .filter(({ match }) => !match.playthrough && match.game === site.frontDoor.game)
    .filter((lobby) => isOwn(lobby) || (seatOnOffer(lobby.match) && isWaiting(lobby)))
    .sort((a, b) => company(b) - company(a) || Number(isOwn(b)) - Number(isOwn(a)))[0];
}

export function wordProgress(site: Site, match: Match, t: Translate): string {
  const { game, playthrough } = match;
  if (!playthrough) return t('home.waiting');
  const progress = game.progress?.(playthrough.state);
  return (progress && site.listingOf(match).presenter.wordProgress?.(progress, t)) ?? t('home.running');
}

/** How the game would stand if it ended now. */
export function outcomesSoFar({ game, playthrough }: Match): readonly Outcome[] {
  return (playthrough && (playthrough.outcomes ?? game.outcomes(game.stop(playthrough.state)))) ?? [];
}
