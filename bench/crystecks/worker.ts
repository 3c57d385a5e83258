// One process of `npm run bench:crystecks`: it plays each duel that it is sent.
import { type Pairing, playDuel } from './duel.ts';

// Unrecorded duels first, so that no timed search includes compiling it.
for (const deck of [0, 2, 4]) playDuel({ players: ['expert', 'expert'], decks: [deck, deck + 1], seed: deck });
process.on('message', (pairing: Pairing) => process.send?.(playDuel(pairing)));
process.send?.('ready');
