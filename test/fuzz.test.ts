import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CATALOG } from '../src/catalog.ts';
import { seeded } from '../src/core/random.ts';
import { DECK } from '../src/games/lora/rules/deck.ts';
import { lora } from '../src/games/lora/rules/game.ts';
import { HOUSE_RULES } from '../src/games/lora/rules/house-rules.ts';
import { GameServer } from '../src/match/actor/game-server.ts';
import { parseCode } from '../src/match/codes.ts';
import { parseJournal } from '../src/match/journal-lines.ts';
import { parseCommand } from '../src/match/model/commands.ts';
import { recoverMatch } from '../src/match/model/recovery.ts';
import { firstGrapheme, parseNickname } from '../src/match/model/text.ts';
import { wordRefusal } from '../src/web/http/refusals.ts';
import { Screen } from '../src/web/render/screen.ts';
import { parseFrame } from '../src/web/socket/connection.ts';
import { fakeTheClock, openRegistry, playerAt, seatTable, thinkAtOnce } from './match/table.ts';
import { Client } from './support/client.ts';
import { parseMarkup } from './support/markup.ts';
import { TRANSLATORS } from './support/translators.ts';
import { openSite } from './web/friends.ts';

const seed = 2026;
const AWKWARD = [...' \t\n\0<>&"\'`{}%/\\-aZ7đЉß\u0301\u200b\u200d\u202e\u2800\ufe0f\ufeff🙂', '\ud83d'];

const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 30 }));

/** Mostly what a page would send, so that the checks behind the first one are reached too. */
function mostly(...usual: unknown[]): fc.Arbitrary<unknown> {
  return fc.oneof({ weight: 4, arbitrary: fc.constantFrom(...usual) }, fc.jsonValue({ maxDepth: 1 }), text);
}

fakeTheClock();

describe('any frame', () => {
  const events = 'play_card pass ready choose_contract vote free_seat rematch assist chat react add_bot hint'.split(
    ' ',
  );
  const frame = fc.record({
    event: mostly(...events),
    card: mostly(...DECK),
    contract: mostly('queens'),
    prompt: mostly('1.1.0', '1.1.1', '1.1.2'),
    seat: mostly('1', 4, 5),
    choice: mostly('end', 'open', 'bot'),
    level: mostly('easy'),
    reaction: mostly('wow'),
    text,
  });

  it('is obeyed, or refused in words with nothing changed', () => {
    const { server } = seatTable(openRegistry());
    const verdicts = new Set<string>();
    const sent = fc.oneof({ weight: 6, arbitrary: frame.map((each) => JSON.stringify(each)) }, fc.json(), text);
    fc.assert(
      fc.property(sent, fc.integer({ min: 1, max: 5 }), (raw, seat) => {
        const { match, room } = server;
        const command = parseCommand(parseFrame(raw), { game: lora, playthrough: undefined });
        const result = command.ok ? server.receive(playerAt(seat), command.value) : command;
        verdicts.add(result.ok ? 'obeyed' : result.refusal);
        if (result.ok) return;
        expect(wordRefusal(result.refusal, TRANSLATORS['sr-Cyrl'], 'lora')).toMatch(/\p{Script=Cyrillic}/u);
        expect(server.match).toBe(match);
        expect(server.room).toBe(room);
      }),
      { seed, numRuns: 2000 },
    );
    expect([...verdicts]).toEqual(expect.arrayContaining(['obeyed', 'malformed', 'stale', 'not-your-turn', 'no-vote']));
  });
});

describe('any typed text', () => {
  it('is refused, or read as a nickname that is printable, short and stable', () => {
    fc.assert(
      fc.property(text, (typed) => {
        const name = parseNickname(typed);
        fc.pre(name.ok);
        expect(name.value).not.toMatch(/^$|^\s|\s$|[\p{Cc}\p{Cs}\p{Bidi_Control}]/u);
        const graphemes = [...new Intl.Segmenter().segment(name.value)];
        expect(graphemes.length).toBeLessThanOrEqual(20);
        expect(firstGrapheme(name.value)).toBe(graphemes[0].segment);
        expect(parseNickname(name.value)).toEqual(name);
      }),
      { seed, numRuns: 1000 },
    );
  });

  it('is refused, or read as a code that is safe in a file name', () => {
    const around = fc.tuple(text, fc.constantFrom('k7m2qx', '/m/K7M2QX/', '../', ''), text);
    fc.assert(
      fc.property(around, (parts) => {
        const code = parseCode(parts.join(''));
        expect(code.ok ? code.value : code.refusal).toMatch(/^([A-Z2-9]{6}|code-[a-z-]+)$/);
      }),
      { seed, numRuns: 1000 },
    );
  });
});

describe('any form', () => {
  it('gets a redirect to our own site, or a 4xx page with a reason', async () => {
    const site = await openSite(['--no-rate-limit', '--no-journal']);
    const code = await new Client(site.port).create('Ana');
    const form = fc.record(
      {
        nickname: mostly('Eva', 'ANA'),
        code: mostly(code, 'K7M2QX'),
        game: mostly('lora', ''),
        language: mostly('sr-Cyrl'),
        back: fc.oneof(
          text,
          text.map((each) => `/${each}`),
        ),
        [HOUSE_RULES[0]]: mostly('on', ''),
      },
      { requiredKeys: [] },
    );
    const statuses = new Set<number>();
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom('/matches', '/join', '/language'),
        form,
        fc.boolean(),
        async (url, fields, json) => {
          const pairs = Object.entries(fields).map(([name, value]): [string, string] => [
            name,
            typeof value === 'string' ? value : JSON.stringify(value),
          ]);
          const { statusCode, headers, body } = await site.app.inject({
            method: 'POST',
            url,
            headers: { 'content-type': json ? 'application/json' : 'application/x-www-form-urlencoded' },
            payload: json ? JSON.stringify(fields) : `${new URLSearchParams(pairs)}`,
          });
          statuses.add(statusCode);
          if (statusCode === 303) expect(new URL(`${headers.location}`, site.url).origin).toBe(site.url);
          else expect(parseMarkup(body).textOf('[role=alert]')).toMatch(/\.$/);
        },
      ),
      { seed, numRuns: 400 },
    );
    expect([...statuses].sort()).toEqual([303, 400, 404, 409]);
  });
});

describe('any damage to a journal', () => {
  const sample = readFileSync(new URL('samples/v1/matches/R46GR5.jsonl', import.meta.url), 'utf8');
  const lines = sample.split('\n').slice(0, 60);
  const index = fc.nat(lines.length - 1);
  const at = fc.nat(10_000);
  const event = fc.record({
    type: fc.constantFrom(...'sit leave start move expire stop open reclaim link transfer assist rematch'.split(' ')),
    seat: fc.integer({ min: 0, max: 6 }),
    name: text,
    player: fc.constantFrom(playerAt(1), playerAt(9)),
    link: fc.constant(playerAt(9)),
    id: text,
    assists: fc.array(text, { maxLength: 2 }),
    move: fc.record({ event: mostly('pass', 'ready') }),
  });
  const damaged = fc.oneof(
    fc.tuple(index, at, text).map(([line, place, junk]) => {
      const whole = lines[line] as string;
      const cut = place % whole.length;
      return lines.with(line, whole.slice(0, cut) + junk + whole.slice(cut + 1));
    }),
    fc.tuple(index, index).map(([from, to]) => lines.with(to, lines[from] as string)),
    fc.tuple(index, fc.json()).map(([line, json]) => lines.with(line, json)),
    fc
      .tuple(index, fc.array(event, { maxLength: 3 }))
      .map(([line, events]) => [
        ...lines.slice(0, line),
        ...events.map((each) => JSON.stringify({ at: 1, event: each })),
      ]),
  );

  it('is noticed, or leaves a match that every viewer can be shown', () => {
    const verdicts = new Set<string>();
    const fail = (fields: object): never => expect.unreachable(JSON.stringify(fields));
    const host = {
      pace: 1,
      think: thinkAtOnce,
      random: seeded(1),
      log: { info: fail, error: fail },
      save() {},
      milestone() {},
    };
    fc.assert(
      fc.property(damaged, (changed) => {
        const read = parseJournal(changed.join('\n'));
        const match = read.ok ? recoverMatch(lora, read.value.header, read.value.entries) : undefined;
        verdicts.add(match ? 'recovered' : read.ok ? 'impossible' : 'unreadable');
        if (!match) return;
        const server = new GameServer('K7M2QX', match, host);
        server.close();
        for (const player of [playerAt(1), undefined]) {
          const frame = new Screen(CATALOG[0].layout, TRANSLATORS.en, '').frame(server.sceneFor(player));
          expect(frame.personal).toContain(`data-phase="${server.room.phase}"`);
        }
      }),
      { seed, numRuns: 600 },
    );
    expect(verdicts).toEqual(new Set(['recovered', 'impossible', 'unreadable']));
  });
});
