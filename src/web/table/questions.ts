import type { Seat } from '../../core/game.ts';
import type { Translate } from '../../i18n/translate.ts';
import type { Room, Scene, SeatView } from '../../match/actor/scene.ts';
import type { Ballot } from '../../match/decisions/ballots.ts';
import type { Claim } from '../../match/decisions/claims.ts';
import type { OpenMotion } from '../../match/decisions/motions.ts';
import type { Tally } from '../../match/decisions/tally.ts';
import type { Motion } from '../../match/model/proposals.ts';
import type { SendButton } from '../render/buttons.ts';

/** One thing that a viewer is asked or told, as `room/decisions/question` shows it. */
export interface Question {
  readonly id: string;
  readonly words: string;
  readonly since?: number | undefined;
  readonly buttons: readonly SendButton[];
  /** The invite link goes with it. */
  readonly invites?: boolean;
  /** A seat that this browser may take back. */
  readonly retakable?: Seat | undefined;
}

export type Matters = Pick<Room, 'seats' | 'names' | 'ballots' | 'motions' | 'claims' | 'pausedAt'> &
  Pick<Scene, 'me' | 'asking' | 'exit'>;

/** The most pressing first. */
export function questionsOf(matters: Matters, t: Translate): Question[] {
  const { me, ballots, motions, claims, pausedAt, names, seats } = matters;
  const paused = pausedAt === undefined ? [] : [pauseQuestion(matters, t)];
  if (!me) return [...seatlessQuestions(matters, t), ...paused];
  return [
    ...(seats[me - 1]?.idle ? [idleQuestion(t)] : []),
    ...claims.filter(({ electors }) => electors.includes(me)).map((claim) => claimQuestion(claim, names, me, t)),
    ...motions.filter(({ motion }) => motion !== 'resume').map((motion) => motionQuestion(motion, matters, me, t)),
    ...paused,
    ...ballots
      .filter(({ seat }) => seat !== me)
      .sort((a, b) => Number(b.isPressing) - Number(a.isPressing))
      .map((ballot) => ballotQuestion(ballot, seats[ballot.seat - 1] as SeatView, me, t)),
    ...ballots
      .filter(({ seat, isAway }) => seat === me && !isAway && !seats[me - 1]?.idle)
      .map(({ since }) => ({ id: 'awaited', words: t('idle.awaited'), since, buttons: [] })),
  ];
}

export function motionButton(motion: Motion, t: Translate, isAlone = false): SendButton {
  const label = t(`decide.${motion}`);
  const frame = { event: 'motion', motion };
  return {
    id: `propose-${motion}`,
    name: 'motion',
    value: motion,
    label,
    frame,
    sure: motion === 'end' ? t(isAlone ? 'sure.end-alone' : 'sure.end') : undefined,
  };
}

export function ballotQuestion(
  { seat, isAway, since, offers }: Ballot,
  { name, open, bot }: SeatView,
  me: Seat,
  t: Translate,
): Question {
  const buttons = offers.map(({ choice, ...tally }): SendButton => {
    const pressed = tally.ayes.includes(me);
    const isFinal = choice !== 'wait' && choice !== 'bot';
    return {
      id: `${choice}-${seat}`,
      name: 'choice',
      value: choice,
      label: t(`ballot.${choice}`),
      note: votesOf(tally, t),
      pressed,
      frame: pressed ? { event: 'object', seat } : { event: 'vote', seat, choice },
      sure: isFinal && !pressed ? t(`sure.${choice}`, { name }) : undefined,
    };
  });
  const state = open ? 'opened' : bot ? 'held' : isAway ? 'away' : 'idle';
  const mayVote = offers.some(({ electors }) => electors.includes(me));
  return {
    id: `ballot-${seat}`,
    words: t(`ballot.${state}`, { name }),
    since,
    invites: open,
    buttons: mayVote ? buttons : [],
  };
}

function idleQuestion(t: Translate): Question {
  const back = { id: 'here', look: 'button primary', label: t('idle.back'), frame: { event: 'here' } };
  return { id: 'idle', words: t('idle.replaced'), buttons: [back] };
}

function motionQuestion(open: OpenMotion, { names, seats }: Matters, me: Seat, t: Translate): Question {
  const { motion, proposer, electors, needed } = open;
  const absent = electors.filter((seat) => seats[seat - 1]?.awaySince);
  const words = t(`motion.${motion}`, { name: names[proposer - 1] as string });
  const isShort = electors.length - absent.length < needed;
  const agree = { ...motionButton(motion, t), id: `agree-${motion}`, label: t('strip.agree') };
  return {
    id: `motion-${motion}`,
    words: isShort ? t('strip.absent', { words, names: absent.map((seat) => names[seat - 1]).join(', ') }) : words,
    buttons: answers({ ...agree, yes: t(`decide.${motion}`) }, open, me, t),
  };
}

/** Resume can be pressed again, since after a long pause one vote is enough. */
function pauseQuestion({ motions, pausedAt: since, names, me }: Matters, t: Translate): Question {
  const open = motions.find(({ motion }) => motion === 'resume');
  const resume = { ...motionButton('resume', t), id: 'agree-resume', note: open && votesOf(open, t) };
  const words = open ? t('motion.resume', { name: names[open.proposer - 1] as string }) : t('strip.paused');
  if (!me) return { id: 'pause', words, since, buttons: [] };
  const refusal = open ? [answers(resume, open, me, t).at(-1) as SendButton] : [];
  return {
    id: 'pause',
    words,
    since,
    buttons: [{ ...resume, look: open?.ayes.includes(me) ? 'button' : 'button primary' }, ...refusal],
  };
}

function claimQuestion(claim: Claim, names: readonly string[], me: Seat, t: Translate): Question {
  const { seat } = claim;
  const name = names[seat - 1] as string;
  const frame = { event: 'motion', motion: 'claim', seat };
  const confirm = { id: `agree-claim-${seat}`, label: t('claim.confirm'), frame, sure: t('sure.claim', { name }) };
  return {
    id: `claim-${seat}`,
    words: t(seat === me ? 'claim.mine' : 'claim.asked', { name }),
    buttons: answers(confirm, claim, me, t),
  };
}

function seatlessQuestions({ asking, exit, names, seats, claims }: Matters, t: Translate): Question[] {
  if (exit)
    return [
      {
        id: `exit-${exit.why}`,
        words: t(`exit.${exit.why}`, { name: exit.name }),
        buttons: [],
        retakable: exit.retakable,
      },
    ];
  if (!asking) return [];
  const hasWitness = claims.some(({ seat, electors }) => seat === asking && electors.some((each) => each !== seat));
  const awaited = hasWitness ? 'waiting' : seats[asking - 1]?.awaySince ? 'waiting-alone' : 'waiting-on-self';
  const words = t(`claim.${awaited}`, { name: names[asking - 1] as string });
  return [
    { id: 'asking', words, buttons: [{ id: 'stop-asking', label: t('strip.withdraw'), frame: { event: 'object' } }] },
  ];
}

/** Yes and no, or for someone who has said yes, a way to take that back. */
function answers(agree: SendButton, tally: Tally, me: Seat, t: Translate): SendButton[] {
  const note = votesOf(tally, t);
  const frame = { ...agree.frame, event: 'object' };
  if (tally.ayes.includes(me))
    return [{ id: agree.id.replace('agree', 'withdraw'), label: t('strip.withdraw'), note, frame }];
  return [
    { ...agree, note },
    { id: agree.id.replace('agree', 'object'), label: t('strip.object'), frame, pressed: tally.noes.includes(me) },
  ];
}

function votesOf({ ayes, needed }: Tally, t: Translate): string | undefined {
  return needed > 1 ? t('strip.votes', { votes: ayes.length, needed }) : undefined;
}
