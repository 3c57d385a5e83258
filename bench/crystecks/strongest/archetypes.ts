/** Ways of playing that a search should not have to stumble on. Each card is fitted to today's prices, and repeated. */
export const ARCHETYPES: Readonly<Record<string, string>> = {
  'drifting glass': `
    common C 2/1 gentle: drifting
    common CC 3/1 gentle: drifting
    common CCC 4/1 gentle: drifting, eager
    common CCCC 4/3 gentle: drifting
    common CCC 3/2 gentle: drifting`,
  'standing kin': `
    common Y 1/1 proud: standing sharpen kin proud
    common YY 1/2 proud: standing grow kin proud
    common YYY 2/2 proud: standing grow kin proud
    common YY 1/1 proud: withKin proud grow itself 2
    common YYY 3/2 proud: keen`,
  'one-sided sweeps': `
    common CC 2/3 gentle
    common CCC 3/4 gentle
    common CCCC 2/5 gentle: drifting
    rare CCC 0/3 gentle: end weaken allFiends
    rare CCCC 3/3 gentle: standing dull allFiends 2`,
  'plain bodies': `
    common G 2/1 adaptive
    common GG 3/2 adaptive
    common GGG 4/3 adaptive
    common GGGG 5/4 adaptive
    common GGG 3/4 adaptive`,
  'endless removal': `
    common MM 2/2 playful: keen
    common MMM 2/2 playful: wither
    common MM cantrip: wither 2
    common MMM 3/2 playful: drifting
    uncommon MMMM 1/1 playful: end wither`,
  'eager swarm': `
    common R 2/1 passion
    common R 1/1 passion: eager
    common RR 3/1 passion: eager
    common RR 1/1 passion: make
    common RRR 2/2 passion: attacks enrage kin passion
    rare RRR 1/1 passion: standing sharpen allies`,
  burn: `
    common R cantrip: damage 2
    common RR spell: damage 4
    common RRR spell: damage opponent 8
    common R player: bearerUpkeep damage charmedPlayer
    common RR 2/1 passion: dies damage 2
    uncommon RR 0/2 passion: end damage opponent
    uncommon RRR 0/3 passion: end damage`,
  'slow drain': `
    common BB 1/4 caring
    common BB player: bearerUpkeep drain charmedPlayer
    common BBB spell: drain 4
    common BBB 1/4 caring: blocks drain
    uncommon BBB 0/3 caring: end drain opponent
    uncommon BBBB 3/3 caring: drifting, leeching`,
  'healing engine': `
    common Y 1/1 proud: heal
    common YY 1/2 proud: attacks heal, blocks heal
    uncommon YY 0/2 proud: end heal, upkeep heal
    uncommon YYY 1/2 proud: healing damage
    uncommon YYY 1/2 proud: healing make
    uncommon YYY 1/2 proud: healing grow itself`,
  'wisp engine': `
    common YY spell: make 2
    common YYY 1/1 proud: make 2
    common YY 1/1 proud: dies make 2
    uncommon YYY 1/1 proud: allyArrives damage
    uncommon YYY 1/2 proud: allyDies make
    uncommon YYYY 0/2 proud: end make
    rare YYYY battlefield: standing grow allies`,
  'cantrips that draw': `
    common C cantrip: draw
    common CC cantrip: weaken, draw
    common CC 1/1 gentle: draw
    common CC 1/2 gentle: cantrip draw
    common CC 1/2 gentle: cantrip make
    common CCC 1/2 gentle: cantrip weaken 2`,
  'lent wings': `
    common C 1/1 gentle: attacks lend drifting itself
    common CC 0/2 gentle: drifting, attacks strengthen itself 2
    common CCC 1/2 gentle: drifting, standing sharpen itself 2
    common CCCCC 3/3 gentle: highAttunement grow itself 3`,
  'empty their deck': `
    common B spell: draw opponent 3
    common BB spell: draw opponent 3, draw opponent 2
    common BB 1/3 caring: draw opponent 2
    common BBB spell: draw players 3
    uncommon BBB 0/3 caring: end draw opponent 2`,
  'free fiends': `
    common G 1/1 adaptive: charge
    common GG 2/2 adaptive: charge 2
    common GGG 2/2 adaptive: charge 3
    rare GGG 1/1 adaptive: standing grow kin adaptive`,
  undying: `
    common B 1/1 caring: dies recall
    common BB 2/2 caring: dies recall
    common BBB 3/2 caring: dies recall
    rare BBB 2/2 caring: dies revive
    rare BBBB 3/2 caring: dies revive`,
  'early giants': `
    common G spell: attune
    common GG 1/1 adaptive: attune
    common GGG 2/2 adaptive: attune
    common GGGGG 5/5 adaptive: towering
    common GGGGGG 6/6 adaptive: surging
    uncommon GGGGG 4/4 adaptive: leeching`,
};
