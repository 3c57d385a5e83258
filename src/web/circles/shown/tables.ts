import type { Outcome } from '../../../core/game.ts';
import type { Translate } from '../../../i18n/translate.ts';
import { mannerOf } from '../../../match/manners/manner-of.ts';
import { seatOnOffer } from '../../../match/model/lobby.ts';
import type { Match } from '../../../match/model/match.ts';
import { seatOf } from '../../../match/model/seats.ts';
import type { PlayerId } from '../../../match/secrets.ts';
import type { CircleTable } from '../../../players/circles/tables.ts';
import type { Site } from '../../site.ts';

/** A lobby that everyone has left is offered for this long, since a link may only have dropped. */
export const DESERTED_MS = 10 * 60_000;

/** The lobby that a circle's one button leads to: the player's own, or else one where people are waiting. */
export function lobbyFor(site: Site, tables: readonly CircleTable[], player: PlayerId): CircleTable | undefined {
  const lobbies = tables.filter(({ match }) => !match.playthrough && match.game === site.frontDoor.game);
  const isWaiting = ({ code, match }: CircleTable): boolean =>
    mannerOf(match).goesOnUnattended ||
    Date.now() - match.changedAt < DESERTED_MS ||
    site.services.registry.awake(code)?.attendance.attended === true;
  return (
    lobbies.find(({ match }) => seatOf(match.seats, player)) ??
    lobbies.find((lobby) => seatOnOffer(lobby.match) && isWaiting(lobby))
  );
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
