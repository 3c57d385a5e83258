import { seeded } from '../../src/core/random.ts';
import type { MatchEvent } from '../../src/match/model/events.ts';
import { type Match, openMatch, phaseOf } from '../../src/match/model/match.ts';
import { MOTIONS } from '../../src/match/model/proposals.ts';
import { applyEvent } from '../../src/match/model/reducer.ts';
import { playedRound } from '../games/random-play.ts';
import { NAMES, playerAt, unwrap } from '../match/table.ts';
import { usualMove, type Variant } from '../support/variants.ts';

const MOST_STEPS = 3000;

/** Every state of one match, from its empty lobby to its result, played with no server, then a few with votes open. */
export function momentsOf({ game, manner, form }: Variant): Match[] {
  const random = seeded(1);
  const moments = [openMatch(game, game.parseOptions(form), 0)];
  const now = () => moments.at(-1) as Match;
  const attempt = (event: MatchEvent) => applyEvent(now(), event, moments.length, random);
  const apply = (event: MatchEvent) => moments.push(unwrap(attempt(event)));

  const names = NAMES.slice(0, game.seats.max);
  names.forEach((name, index) => {
    const seat = index + 1;
    if (manner === 'one-device' && seat > 1) apply({ type: 'companion', seat, name, player: playerAt(1) });
    else apply({ type: 'sit', seat, name, player: playerAt(seat), assists: [] });
  });
  apply({ type: 'start', id: 'first' });

  for (let step = 0; phaseOf(now()) === 'playing'; step++) {
    if (step === MOST_STEPS) throw new Error('The game never ended');
    const state = now().playthrough?.state;
    const asked = names.map((_, index) => index + 1).filter((seat) => game.prompt(state, seat));
    const seat = asked[random(asked.length)];
    const move = seat && usualMove(game, game.view(state, seat), random);
    // In a race, a bot with nothing to play asks for a flip that may not be due.
    const next = attempt(
      seat && move ? { type: 'move', seat, move } : (playedRound(game, state, random) ?? { type: 'expire' }),
    );
    if (next.ok) moments.push(next.value);
  }
  return [...moments, ...decisionsAt(moments[Math.floor(moments.length / 2)] as Match)];
}

function decisionsAt(playing: Match): Match[] {
  const votes = MOTIONS.map((choice): MatchEvent => ({ type: 'vote', seat: 1, choice }));
  const events: MatchEvent[] = [{ type: 'table-pause' }, { type: 'claim', seat: 2, player: playerAt(9) }, ...votes];
  const moments = [playing];
  for (const event of events) moments.push(unwrap(applyEvent(moments.at(-1), event, playing.changedAt, seeded(1))));
  return moments;
}
