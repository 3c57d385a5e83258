// One process of `npm run bench:crystecks`: it plays each duel, or trial of a deck, that it is sent.
import { type Pairing, playDuel } from './duel.ts';
import { playTrial, type Trial } from './strongest/quick-duel.ts';

// Unrecorded duels first, so that no timed search includes compiling it.
for (const deck of [0, 2, 4]) playDuel({ players: ['expert', 'expert'], decks: [deck, deck + 1], seed: deck });
process.on('message', (job: Pairing | Trial) => process.send?.('cards' in job ? playTrial(job) : playDuel(job)));
process.send?.('ready');
