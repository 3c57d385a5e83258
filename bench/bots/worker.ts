// One process of `npm run bench:bots`: it plays each duel that it is sent.
import { type Duel, playDuel } from './duel.ts';

// An unrecorded game first, so that no timed move includes compiling the search.
playDuel({ player: 'expert', against: 'random', seed: 0 }, [1]);
process.on('message', (duel: Duel) => process.send?.(playDuel(duel)));
process.send?.('ready');
