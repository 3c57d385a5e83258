import { accept, type Result, refuse } from '../core/result.ts';
import { type CodeRefusal, parseCode } from '../match/codes.ts';
import { type Match, phaseOf } from '../match/model/match.ts';
import { awaitErrand, leaveErrand } from '../match/stored/errands.ts';
import { DAMAGED, damagedKey } from '../storage/store.ts';
import { replay, UNREADABLE } from './reading.ts';
import type { Call, Place, Tool } from './tool.ts';

/** A running server answers within a second. */
export const WAIT_MS = 4000;

const NO_CODE: Readonly<Record<CodeRefusal, string>> = {
  'code-missing': 'a code has 6 letters and digits',
  'code-malformed': 'a code has 6 letters and digits',
  'code-cyrillic': 'a code is written in Latin letters',
  'code-look-alike': 'a code never has 0, O, 1, I or L',
};

/** Only the server that runs a match may write its journal, so this leaves that server an errand. */
export const close: Tool = {
  usage: 'close <code>',
  allowsSpaces: true,
  help: 'end and unlist one table for good, by its code or link',
  async run(call) {
    const parsed = parseCode(call.typed);
    if (!parsed.ok)
      return refuse(`"${call.typed}" is neither a table's code nor its link: ${NO_CODE[parsed.refusal]}.`);
    const code = parsed.value;
    const place = await call.open('write');
    const before = await read(call, place, code);
    if (!before.ok) return before;
    if (before.value.isClosed) return accept([`Table ${code} is closed already.`]);

    const { documents } = place.store;
    if (!(await awaitErrand(documents, await leaveErrand(documents, code, { type: 'close' }), WAIT_MS)))
      return accept([`No server answered. Table ${code} will be closed when one starts on ${place.name}.`]);
    const after = await read(call, place, code);
    if (!after.ok) return after;
    if (!after.value.isClosed) return refuse(`the server could not close table ${code}. Its log may say why.`);
    const ending = phaseOf(before.value) === 'playing' ? ' Its game ended with the standings so far.' : '';
    return accept([`Table ${code} is closed.${ending}`]);
  },
};

async function read({ games }: Call, { store, name, hint }: Place, code: string): Promise<Result<Match>> {
  const lines = await store.journals.read(code);
  if (!lines && (await store.documents.get(DAMAGED, damagedKey(code))) === undefined)
    return refuse(`there is no table ${code} in ${name}. ${hint}`);
  const match = replay(games, lines ?? []);
  return match.ok ? match : refuse(`table ${code} cannot be closed: ${UNREADABLE[match.refusal]}.`);
}
