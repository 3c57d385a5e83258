import { fakeTheClock } from '../../match/table.ts';
import { sharedMemory } from '../../storage/shared-memory.ts';
import { testFailover } from './failover.ts';
import { testForwarding } from './forwarding.ts';
import { testSharedPages } from './shared-pages.ts';

fakeTheClock();

// `npm run test:postgres` runs the same on the real database.
testForwarding(sharedMemory);
testFailover(sharedMemory);
testSharedPages(sharedMemory);
