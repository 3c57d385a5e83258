import { openTable } from '../../../browser/table/table.ts';
import { runArena } from './arena.ts';

openTable(() => () => undefined);
runArena();
