import type { LoraMove } from '../../src/games/lora/rules/state.ts';
import type { LoraView, TableView } from '../../src/games/lora/rules/view.ts';
import type { GameServer } from '../../src/match/actor/game-server.ts';

const MOST_MOVES = 3000;

export function offeredMoves({ table, hand }: LoraView): LoraMove[] {
  if (table.stage === 'summary') return [{ event: 'ready' }];
  if (hand.mustPass) return [{ event: 'pass' }];
  return [
    ...hand.choices.map((contract): LoraMove => ({ event: 'choose_contract', contract })),
    ...hand.legal.map((card): LoraMove => ({ event: 'play_card', card })),
  ];
}

export function tableOf(server: GameServer): TableView {
  return (server.sceneFor(undefined).view as LoraView).table;
}

function personIsAwaited(server: GameServer): boolean {
  return server.match.seats.some((occupant) => !occupant?.bot && server.sceneFor(occupant?.player).prompt);
}

/** Makes the first move on offer, for the first seat that has a decision, straight on the actor. */
export function playOneMove(server: GameServer): void {
  for (const occupant of server.match.seats) {
    const { view, prompt } = server.sceneFor(occupant?.player);
    const [move] = prompt ? offeredMoves(view as LoraView) : [];
    if (!prompt || !move) continue;
    const received = server.receive(occupant?.player, { type: 'move', move, prompt });
    if (!received.ok) throw new Error(`An offered move was refused: ${received.refusal}`);
    return;
  }
  throw new Error('Nobody has a decision');
}

export function playUntil(server: GameServer, reached: (table: TableView) => boolean): void {
  for (let moves = 0; !reached(tableOf(server)); moves++) {
    if (moves === MOST_MOVES) throw new Error('The table never got there');
    playOneMove(server);
  }
}

/** As `playUntil`, at a table where `letBotsMove` must move a faked clock on for the bots. */
export async function playWithBotsUntil(
  server: GameServer,
  reached: (table: TableView) => boolean,
  letBotsMove: () => Promise<unknown>,
): Promise<void> {
  for (let moves = 0; !reached(tableOf(server)); moves++) {
    if (moves === MOST_MOVES) throw new Error('The table never got there');
    if (personIsAwaited(server)) playOneMove(server);
    else await letBotsMove();
  }
}
