/** The strongest decks found so far, some of them at earlier prices. Each is fitted to today's. */
export const FOUND_DECKS: Readonly<Record<string, string>> = {
  'magenta bodies': `
    common MM 0/1 playful: drifting, towering, keen, weaken 2
    common MM 0/1 playful conniving: drifting, towering, keen, weaken 2
    common 1MM 4/3 playful
    common 1MM 4/3 playful deceitful
    common MMMM 4/4 playful
    common 2MMM 5/5 playful
    uncommon 1M 3/3 playful
    uncommon MMM 4/3 playful: veiled
    uncommon 1MMM 2/3 playful: standing sharpen kin playful
    uncommon 1MMMM 5/5 playful: towering, veiled
    rare MMM 3/4 playful: towering
    rare 3M 5/4 playful
    rare 4M 6/5 playful
    mythic 3M 0/2 playful: drifting, towering, leeching, standing grow allies
    mythic 4M 5/6 playful: towering, veiled`,
  'yellow banners': `
    common Y 2/1 proud: towering
    common YY cantrip: wither 2
    common YY player: grow kin proud
    common YYY player: damage enemyFiend 4
    common YYY player: damage enemyFiend 3, sharpen
    common 3Y 4/4 proud
    uncommon YY 3/3 proud
    uncommon YY 3/3 proud close-minded
    uncommon 2Y 2/1 proud: standing sharpen allies
    uncommon 3Y 0/2 proud: keen, standing grow allies
    rare YY 0/3 proud: tireless, sharpen allies
    rare 1YY 3/4 proud: towering
    rare 1YYY 4/4 proud: towering, tireless
    mythic 2Y 3/4 proud: towering, tireless
    mythic 3Y 4/5 proud: towering`,
  'cyan bodies': `
    common CC 2/3 gentle: towering, tireless
    common CC 2/3 gentle lazy: towering, tireless
    common CCC 4/3 gentle
    common CCC 4/3 gentle lazy
    common CCCC 4/3 gentle: eager
    common 4C 5/5 gentle
    uncommon 1C fiend: draw 2
    uncommon 1CC 3/3 gentle: towering, eager
    uncommon CCCC 0/4 gentle: eager, tireless, end dull
    uncommon 1CCCC 5/5 gentle: tireless
    rare 1CC player: weaken 4
    rare 2CC 5/4 gentle
    rare 4C 5/5 gentle: towering, tireless
    mythic 1CCC 2/3 gentle: veiled, standing sharpen allies
    mythic 2CCC 5/6 gentle: towering`,
  'red banners': `
    common 1RR 3/4 passion
    common 1R 2/2 passion impatient: eager, keen
    common 3R battlefield: standing grow kin passion
    common RRRR battlefield: standing grow kin passion
    common 1R 2/2 passion: eager, keen
    common 2RRRR 6/6 passion
    uncommon 1R 2/2 passion wrath: eager, keen
    uncommon 1RRR battlefield: standing grow kin passion, cantrip enrage enemyFiend 2
    uncommon 4R 5/3 passion impatient: keen
    uncommon RRRRR 3/4 passion impatient: keen, standing withKin sharpen itself passion
    rare RRRRR 4/3 passion impatient: keen, standing withKin sharpen itself passion
    rare RRRRR 4/3 passion: keen, standing withKin sharpen itself passion
    rare RR 3/3 passion
    mythic 1RR 3/4 passion impatient: eager
    mythic 1RR 3/4 passion: eager`,
  'blue bodies': `
    common 2B 3/4 caring excessive
    common BB spell: drain enemyFiend 2
    common 2B 3/4 caring
    common 1BB 3/4 caring
    common 1BB 3/4 caring undeterred
    common 2B 3/4 caring undeterred
    uncommon BB 1/4 caring undeterred: drifting
    uncommon 2BBB 4/3 caring excessive: towering, leeching
    uncommon BB 2/4 caring excessive
    uncommon 4 2/3: shatter, dies heal players 7, highAttunement shatter
    rare 2BBB 3/5 caring excessive: towering, leeching
    rare BB 2/4 caring
    rare 2BBB 2/4 caring: drifting, healing grow itself
    mythic 2BBB 4/4 caring: towering, leeching
    mythic 2BBB 4/4 caring excessive: towering, leeching`,
  'keen glass': `
    common 1MMMM 4/4 playful: keen
    common 2M 2/3 playful: towering, keen
    common MM spell: drain enemyFiend 2
    common 1MMMM 4/4 playful deceitful: keen
    common 1MMMM 5/2 playful: towering, keen
    common 1MMMM 4/4 playful conniving: keen
    uncommon 1MMMM 4/4 playful deceitful: keen, veiled
    uncommon 2MM 4/1 playful deceitful: towering, keen, veiled
    uncommon 2MM 4/1 playful conniving: towering, keen, veiled
    uncommon 2MM 4/1 playful: towering, keen, veiled
    rare MM 2/4 playful
    rare 1MMM 3/1 playful deceitful: keen, leeching, veiled
    rare 1MMM 3/1 playful: keen, leeching, veiled
    mythic MM 3/3 playful: veiled
    mythic 1MMM 3/1 playful conniving: keen, leeching, veiled`,
};
