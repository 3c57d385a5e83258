import { describe, expect, it } from 'vitest';
import { seeded } from '../../../../src/core/random.ts';
import { CONTRACTS, type Contract } from '../../../../src/games/lora/rules/contracts.ts';
import { SEATS } from '../../../../src/games/lora/rules/seats.ts';
import { totalsOf } from '../../../../src/games/lora/rules/sheet.ts';
import {
  contractChoices,
  type LoraMove,
  type LoraState,
  playMove,
  turnOf,
} from '../../../../src/games/lora/rules/state.ts';
import { rules, words } from '../../../support/notation.ts';
import { takenBy } from '../deals.ts';
import { gameAt, inSummary, isFinished, moved, newGame, played, playedUntil, refusalOf, statesUntil } from '../play.ts';

const READY: LoraMove = { event: 'ready' };
const MINIMUM = takenBy('1 1 1 3 3 3 3 4');
const dealt = gameAt(1, MINIMUM.hands);
const summary = played(dealt, MINIMUM.turns);

const choose = (contract: Contract): LoraMove => ({ event: 'choose_contract', contract });
const allReady = (state: LoraState): LoraState => SEATS.reduce((before, seat) => moved(before, seat, READY), state);
const refusal = (state: LoraState, seat: number, move: LoraMove): string | undefined =>
  refusalOf(playMove(state, seat, move, seeded(1)));

describe('a game', () => {
  it('opens with Minimum, dealt by seat 1 and led by seat 2', () => {
    expect(newGame()).toMatchObject({ stage: 'playing', number: 1, deal: { dealer: 1, contract: 'minimum', turn: 2 } });
  });

  it('has the next first dealer in each rematch', () => {
    expect([1, 2, 3, 4, 5].map((rematches) => newGame(rules(), rematches).deal.dealer)).toEqual([2, 3, 4, 1, 2]);
  });

  it('plays 28 freshly shuffled deals, the dealer changing every seventh', () => {
    const openings = statesUntil(newGame(), isFinished).filter(({ deal }) => deal.turns.length === 0);
    expect(openings.map(({ deal }) => deal.dealer).join('')).toBe('1111111222222233333334444444');
    expect(openings.map(({ deal }) => deal.turn).join('')).toBe('2222222333333344444441111111');
    expect(openings.map(({ deal }) => deal.contract)).toEqual(
      words('minimum maximum queens hearts jack-of-clubs king-and-last lora '.repeat(4)),
    );
    expect(new Set(openings.map(({ deal }) => deal.hands.join())).size).toBe(28);
  });

  it('scores a deal only at its last card', () => {
    const allButOne = played(dealt, words(MINIMUM.turns).slice(0, -1).join(' '));
    expect(totalsOf(allButOne.sheet)).toEqual([0, 0, 0, 0]);
    expect(totalsOf(summary.sheet)).toEqual([3, 0, 4, 1]);
  });
});

describe('the summary between deals', () => {
  it('gives nobody the turn, and waits for all four', () => {
    const waiting = [4, 1, 3].reduce((state, seat) => moved(state, seat, READY), summary);
    expect(waiting).toMatchObject({ stage: 'summary', number: 1, ready: [4, 1, 3] });
    expect(turnOf(waiting)).toBeUndefined();
    expect(moved(waiting, 2, READY)).toMatchObject({ stage: 'playing', number: 2, ready: [] });
  });

  it('follows the last deal too, and then ends the game', () => {
    const last = playedUntil(newGame(rules('short-game')), (state) => inSummary(state) && state.number === 7);
    expect(allReady(last)).toMatchObject({ stage: 'finished', number: 7 });
  });
});

describe('when the leader chooses', () => {
  const start = newGame(rules('leader-chooses'));
  const queensFirst = (state: LoraState): LoraState => moved(state, 2, choose('queens'));
  const atDeal = (state: LoraState, number: number): LoraState => playedUntil(state, (each) => each.number === number);
  const allButQueens = CONTRACTS.filter((contract) => contract !== 'queens');

  it('the seat after the dealer may pick any of the seven, and then leads', () => {
    expect(SEATS.map((seat) => contractChoices(start, seat).length)).toEqual([0, 7, 0, 0]);
    const chosen = queensFirst(start);
    expect(chosen.deal).toMatchObject({ contract: 'queens', turn: 2, hands: start.deal.hands });
    expect(chosen.sheet[0]?.contract).toBe('queens');
    expect(contractChoices(chosen, 2)).toEqual([]);
  });

  it('a pick is used up for that player alone', () => {
    expect(contractChoices(atDeal(queensFirst(start), 2), 3)).toEqual(CONTRACTS);
    const again = atDeal(queensFirst(start), 5);
    expect(contractChoices(again, 2)).toEqual(allButQueens);
    expect(refusal(again, 2, choose('queens'))).toBe('already-picked');
  });

  it('in a short game a pick is used up for everyone', () => {
    const second = atDeal(queensFirst(newGame(rules('leader-chooses', 'short-game'))), 2);
    expect(contractChoices(second, 3)).toEqual(allButQueens);
    expect(refusal(second, 3, choose('queens'))).toBe('already-picked');
  });

  it('every player has picked every contract once by the end', () => {
    const { sheet } = playedUntil(start, isFinished);
    for (const seat of SEATS) {
      const picked = sheet.filter(({ dealer }) => dealer === seat).map(({ contract }) => contract);
      expect(picked.sort()).toEqual(CONTRACTS.toSorted());
    }
  });

  it('nobody else chooses, nothing is played first, and a pick is final', () => {
    expect(refusal(start, 1, choose('lora'))).toBe('not-your-turn');
    expect(refusal(start, 2, { event: 'pass' })).toBe('choose-first');
    expect(refusal(queensFirst(start), 2, choose('lora'))).toBe('no-choice');
  });
});

describe('a refused move', () => {
  const finished = playedUntil(newGame(rules('short-game')), isFinished);

  it.each<[string, string, LoraState, LoraMove]>([
    ['no-choice', 'a choice in the standard game', dealt, choose('lora')],
    ['deal-running', 'ready during a deal', dealt, READY],
    ['no-passing', 'a pass in Minimum', dealt, { event: 'pass' }],
    ['already-ready', 'a second ready', moved(summary, 2, READY), READY],
    ['deal-over', 'a card in the summary', summary, { event: 'play_card', card: 'AS' }],
    ['deal-over', 'a choice in the summary', summary, choose('lora')],
    ['deal-over', 'a pass after the game', finished, { event: 'pass' }],
    ['deal-over', 'ready after the game', finished, READY],
  ])('is %s for %s', (code, _, state, move) => {
    expect(refusal(state, 2, move)).toBe(code);
  });
});
