import type { Fields } from '../../../../src/core/game.ts';
import { seeded } from '../../../../src/core/random.ts';
import type { Contract } from '../../../../src/games/lora/rules/contracts.ts';
import type { Entry } from '../../../../src/games/lora/rules/pad/entry.ts';
import { loraPad } from '../../../../src/games/lora/rules/pad/game.ts';
import { contractsFor, isFull, type PadMove, type PadState } from '../../../../src/games/lora/rules/pad/state.ts';
import { accepted, refusalOf } from '../play.ts';

/** Two ways in which each contract can end, whoever deals. */
const FIGURES: Readonly<Record<Contract, readonly [Omit<Entry, 'contract'>, Omit<Entry, 'contract'>]>> = {
  minimum: [{ counts: [3, 0, 4, 1] }, { counts: [2, 2, 2, 2] }],
  maximum: [{ counts: [3, 0, 4, 1] }, { counts: [0, 8, 0, 0] }],
  queens: [{ counts: [0, 3, 1, 0] }, { counts: [1, 1, 1, 1] }],
  hearts: [{ counts: [7, 1, 0, 0] }, { counts: [0, 0, 8, 0] }],
  'jack-of-clubs': [{ card: 2 }, { card: 4 }],
  'jack-and-last': [
    { card: 1, trick: 3 },
    { card: 2, trick: 2 },
  ],
  'king-and-last': [
    { card: 4, trick: 1 },
    { card: 4, trick: 4, together: true },
  ],
  lora: [
    { counts: [3, 0, 1, 5], passes: 0 },
    { counts: [0, 2, 2, 1], passes: 2 },
  ],
};

export function newPad(form: Fields = {}, rematches = 0): PadState {
  return loraPad.start({ seatCount: 4, options: loraPad.parseOptions(form), rematches }, seeded(1));
}

function attempt(pad: PadState, fields: Fields, seat: number) {
  const move = loraPad.parseMove({ event: 'move', ...fields });
  return move ? loraPad.play(pad, seat, move, seeded(1)) : { ok: false as const, refusal: 'malformed' };
}

export function written(pad: PadState, fields: Fields): PadState {
  return accepted(attempt(pad, fields, 1));
}

export function refusalFor(pad: PadState, fields: Fields, seat = 1): string | undefined {
  return refusalOf(attempt(pad, fields, seat));
}

/** The next deal with the first of its figures, or the end once there is none. */
export function nextMove(pad: PadState): PadMove {
  if (isFull(pad)) return { event: 'move', do: 'finish' };
  const deal = pad.entries.length + 1;
  const [contract] = contractsFor(pad, deal) as [Contract];
  return { event: 'move', do: 'enter', deal, contract, ...FIGURES[contract][0] };
}

export function filledTo(pad: PadState, deals: number): PadState {
  return pad.entries.length >= deals ? pad : filledTo(written(pad, nextMove(pad)), deals);
}

/** Entering outweighs erasing, so that random play comes to an end. */
export function offeredMoves(pad: PadState): PadMove[] {
  const latest = pad.entries.length;
  const writings = (action: 'enter' | 'correct', deal: number): PadMove[] =>
    contractsFor(pad, deal).flatMap((contract) =>
      FIGURES[contract].map((figures) => ({ event: 'move', do: action, deal, contract, ...figures }) as const),
    );
  const onward = isFull(pad) ? [nextMove(pad)] : writings('enter', latest + 1);
  if (latest === 0 || pad.corrections.length >= 20) return onward;
  const deal = 1 + (pad.revision % latest);
  const { contract, counts, card } = pad.entries[deal - 1] as Entry;
  const corrections = writings('correct', deal).filter(
    (move) =>
      'contract' in move && (move.contract !== contract || `${move.counts}` !== `${counts}` || move.card !== card),
  );
  return [...onward, ...onward, ...corrections, { event: 'move', do: 'erase', deal: latest }];
}
