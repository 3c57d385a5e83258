// The checks of reasons.test.ts over many more deals: npx tsx test/games/lora/coach/measure.ts 1000
import { seeded } from '../../../../src/core/random.ts';
import { coach } from '../../../../src/games/lora/coach/coach.ts';
import { claimsOf } from './claims.ts';
import { decisionsOf } from './games.ts';

const deals = Number(process.argv[2] ?? 1000);
const totals = { decisions: 0, costly: 0, facts: 0, untrue: 0 };
const kinds = new Map<string, number>();

for (let seed = 1; seed <= deals; seed++) {
  for (const faced of decisionsOf(seed)) {
    const { reason, lost } = coach.judge(faced.question, seeded(1));
    totals.decisions++;
    if (lost === 0) continue;
    const claims = claimsOf(faced, reason);
    totals.costly++;
    totals.facts += claims.length;
    totals.untrue += claims.filter((holds) => !holds).length;
    kinds.set(reason.code, (kinds.get(reason.code) ?? 0) + 1);
    if (claims.includes(false))
      console.log('Untrue:', JSON.stringify({ seed, prompt: faced.question.prompt, reason, claims }));
  }
  if (seed % 100 === 0 || seed === deals)
    console.log(seed, JSON.stringify(totals), [...kinds].sort(([, a], [, b]) => b - a).join(' '));
}
process.exitCode = totals.untrue > 0 ? 1 : 0;
