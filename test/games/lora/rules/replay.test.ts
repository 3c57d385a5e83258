import { describe, expect, it } from 'vitest';
import { replayOf } from '../../../../src/games/lora/rules/replay.ts';
import { finish } from '../../../../src/games/lora/rules/state.ts';
import { viewOf } from '../../../../src/games/lora/rules/view.ts';
import { cards, rules, trick, words } from '../../../support/notation.ts';
import { SEVEN_HEARTS_TO_1 } from '../deals.ts';
import { gameAt, isFinished, newGame, played, playedUntil, statesUntil } from '../play.ts';

const dealt = gameAt(4, SEVEN_HEARTS_TO_1.hands);
const scored = played(dealt, SEVEN_HEARTS_TO_1.turns);

describe('the replay of a finished deal', () => {
  it('starts with all four hands open', () => {
    const start = replayOf(scored, 4, 0);
    expect(start).toMatchObject({ number: 4, finishedDeals: 4, step: 0, steps: 32, turn: 2, lastTrick: undefined });
    expect(start?.hands.map((hand) => hand.toSorted())).toEqual(SEVEN_HEARTS_TO_1.hands.map((hand) => hand.toSorted()));
  });

  it('goes card by card', () => {
    const moment = replayOf(scored, 4, 5);
    expect(moment).toMatchObject({ step: 5, turn: 3, deal: { trick: trick('2:7S') }, lastTrick: { taker: 2 } });
    expect(moment?.hands[0]).toEqual(cards('AS 9H TH JH QH KH AH'));
  });

  it('stops at its last card, with the score', () => {
    expect(replayOf(scored, 4, 99)).toMatchObject({ step: 32, turn: undefined, score: { points: [7, 1, 0, 0] } });
  });

  it('shows every moment as it was seen live, with chosen contracts, early ends and passes', () => {
    const states = statesUntil(
      newGame(rules('short-game', 'leader-chooses', 'early-end', 'passing-costs')),
      isFinished,
    );
    const end = states.at(-1) ?? dealt;
    for (const state of states.filter(({ deal }) => deal.contract)) {
      const moment = replayOf(end, state.number, state.deal.turns.length);
      expect(moment?.deal).toEqual(viewOf(state, 'spectator').table.deal);
      expect(moment?.hands).toEqual(state.deal.hands);
    }
  });
});

describe('there is no replay', () => {
  const underWay = played(dealt, words(SEVEN_HEARTS_TO_1.turns).slice(0, -1).join(' '));

  it('of a deal in progress, up to its last card', () => {
    expect(replayOf(dealt, 4, 0)).toBeUndefined();
    expect(replayOf(underWay, 4, 0)).toBeUndefined();
    expect(replayOf(underWay, 3, 0)?.finishedDeals).toBe(3);
  });

  it('of the deal in which a game was stopped', () => {
    expect(replayOf(finish(underWay), 4, 0)).toBeUndefined();
  });

  it.each([0, -1, 1.5, 8, Number.NaN])('of deal %d in a short game', (number) => {
    expect(replayOf(playedUntil(newGame(rules('short-game')), isFinished), number, 0)).toBeUndefined();
  });
});
