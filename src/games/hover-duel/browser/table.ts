import { openTable } from '../../../browser/table/table.ts';
import { runArena } from './arena.ts';
import { followCalls } from './calls.ts';
import { runCountdowns } from './countdown.ts';
import { quickenLobby } from './lobby.ts';
import { stage } from './parts.ts';
import { tuneFor } from './tunes.ts';

openTable(() => {
  const before = stage();
  return () => (stage() === before ? undefined : tuneFor(stage()));
});
runArena();
runCountdowns();
followCalls();
quickenLobby();
