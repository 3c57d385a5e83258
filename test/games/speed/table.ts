import { type Random, seeded } from '../../../src/core/random.ts';
import { type Card, DECK } from '../../../src/games/speed/rules/deck.ts';
import type { SpeedState } from '../../../src/games/speed/rules/state.ts';
import type { SpeedView, TableView } from '../../../src/games/speed/rules/view.ts';
import type { GameServer } from '../../../src/match/actor/game-server.ts';
import { cards, moveOf, offeredMoves } from './positions.ts';

/** Written as for `racing`: two sides, then two piles. Whatever is not named is filled from the rest of the deck. */
export type Deal = readonly [string, string, string, string];

/** Both players can go for the 6, and seat 1 has a run. Its queen fits the other pile, and its 2 and 10 fit nothing. */
export const OPEN: Deal = ['7H 8H QD 2C TS / 4H 4D 4S', '5C 7C AD 9D 3S / 9C 9S', '6S', 'KS'];
export const STUCK: Deal = ['2C 2D 9H 9S TS', '3C 3D 9C 9D TD', '6S / 8D', 'KS / 4D'];

const SIZES = [5, 15, 5, 15, 1, 5, 1, 5];

/** Chance whose first shuffle gives this deal. */
export function stacked(deal: Deal | undefined): Random {
  const chance = seeded(1);
  if (!deal) return chance;
  const named = deal.flatMap((text) => [cards(text.split('/')[0]), cards(text.split('/')[1])]);
  const spare = DECK.filter((card) => !named.flat().includes(card));
  const order = named.flatMap((some, index) => [...some, ...spare.splice(0, (SIZES[index] as number) - some.length)]);
  const remaining: Card[] = [...DECK];
  const draws = order.map((card) => {
    const index = remaining.indexOf(card);
    if (index < 0) throw new Error(`${card} is dealt twice`);
    remaining.splice(index, 1);
    return index;
  });
  return (below) => draws.shift() ?? chance(below);
}

function playerAt(server: GameServer, seat: number) {
  return server.match.seats[seat - 1]?.player;
}

export function stateOf(server: GameServer): SpeedState {
  return server.match.playthrough?.state as SpeedState;
}

export function viewAt(server: GameServer, seat: number): SpeedView {
  return server.sceneFor(playerAt(server, seat)).view as SpeedView;
}

export function attemptAt(server: GameServer, seat: number, move: object) {
  const player = playerAt(server, seat);
  return server.receive(player, { type: 'move', move: { ...move }, prompt: server.sceneFor(player).prompt ?? '' });
}

/** Makes moves straight on the actor, written as for `played`. */
export function make(server: GameServer, moves: string): void {
  for (const text of moves.split(' ')) {
    const answer = attemptAt(server, ...moveOf(text));
    if (!answer.ok) throw new Error(`${text} was refused: ${answer.refusal}`);
  }
}

/** The favoured seat moves whenever it can. */
export function raceUntil(server: GameServer, reached: (table: TableView) => boolean, favoured = 1): void {
  for (let step = 0; step < 2000; step++) {
    if (reached(viewAt(server, 1).table)) return;
    const [offer] = [favoured, 3 - favoured].flatMap((seat) =>
      offeredMoves(viewAt(server, seat)).map((move) => ({ seat, move })),
    );
    if (!offer || !attemptAt(server, offer.seat, offer.move).ok) break;
  }
  throw new Error(`The race stopped at "${stateOf(server).stage}"`);
}
