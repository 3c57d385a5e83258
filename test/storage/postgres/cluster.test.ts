import { fakeTheClock } from '../../match/table.ts';
import { testFailover } from '../../web/cluster/failover.ts';
import { testForgetting } from '../../web/cluster/forgetting.ts';
import { testForwarding } from '../../web/cluster/forwarding.ts';
import { testSharedPages } from '../../web/cluster/shared-pages.ts';
import { sharedPostgres } from './database.ts';

fakeTheClock();

testForwarding(sharedPostgres);
testFailover(sharedPostgres);
testSharedPages(sharedPostgres);
testForgetting(sharedPostgres);
