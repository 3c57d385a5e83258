import { all, first, mySeat, room } from '../../../../browser/dom.ts';
import { middleOf, reducedMotion } from '../../../../browser/table/flight.ts';
import { faceNumbered } from './faces.ts';
import { sound } from './sounds.ts';

const BEAT_MS = 170;
/** However much a frame brings, the last of it starts by then. */
const LONGEST_MS = 1000;
const LUNGE_MS = 420;
const NUMBER_MS = 1200;
const FADE_MS = 550;
const SPOTLIGHT_MS = 2600;
const SIGNS: Readonly<Record<string, string>> = { hurt: '−', healed: '+', spared: '' };
const BEATS = ['hurt', 'healed', 'spared', 'acted', 'died', 'fell'];

/** Where a player or a card lies, and how it looks. */
interface Sight {
  readonly box: DOMRect;
  readonly face: Element | null;
}

type Sights = ReadonlyMap<string | undefined, Sight>;

interface Happening {
  readonly what: string;
  readonly delay: number;
  readonly line: HTMLElement;
}

/**
 * Looks at the table before it changes, and then shows the log's new lines happening. Only copies move, on a layer that
 * takes no presses, so the real table is always current and can always be used.
 */
export function actOut(): (lines: readonly HTMLElement[]) => void {
  const before = sights();
  return (lines) => {
    if (document.hidden) return;
    const happenings = timed(lines);
    sound(happenings);
    spotlight(lines.findLast(({ dataset }) => dataset.what === 'cast' && dataset.subject !== mySeat()));
    const last = lines.findLast(({ dataset }) => dataset.what === 'cast' || dataset.what === 'attacked');
    if (last) first('#spotlight')?.classList.toggle('overtaken', last.dataset.what === 'attacked');
    if (reducedMotion.matches) return;
    const now = sights();
    const known = new Map([...before, ...now]);
    for (const happening of happenings) show(happening, known);
    if (first('[data-phase=finished]')) void linger();
  };
}

function sights(): Sights {
  return new Map(
    all('[id^=thing-]').map((thing) => [
      thing.id.replace('thing-', ''),
      { box: thing.getBoundingClientRect(), face: thing.querySelector('.face') },
    ]),
  );
}

function timed(lines: readonly HTMLElement[]): Happening[] {
  const isBeat = ({ dataset }: HTMLElement): boolean => BEATS.includes(dataset.what as string);
  const gap = Math.min(BEAT_MS, LONGEST_MS / lines.filter(isBeat).length);
  return lines.map((line, index) => ({
    line,
    what: line.dataset.what as string,
    delay: gap * lines.slice(0, index).filter(isBeat).length,
  }));
}

function show({ what, delay, line }: Happening, known: Sights): void {
  const { subject, cause, count } = line.dataset;
  const [sight, source] = [known.get(subject), known.get(cause)];
  if (!sight) return;
  const glow = (look: Keyframe): unknown =>
    first(`#thing-${subject}`)?.animate([{ ...look, offset: 0.3 }], { duration: FADE_MS, delay });
  if (what in SIGNS) {
    const strikes = what !== 'healed' && source?.face && cause !== subject;
    if (strikes) lunge(source, sight, delay);
    float(`${SIGNS[what]}${count}`, what, sight, delay + (strikes ? LUNGE_MS / 2 : 0));
    glow({ filter: 'brightness(1.8)' });
  } else if (what === 'died' || what === 'fell') fade(sight, delay + LUNGE_MS / 2);
  else if (what === 'arrived') glow({ filter: 'brightness(2) drop-shadow(0 0 0.6rem #fff)' });
  else if (what === 'attacked' || what === 'blocked') glow({ scale: '1.12' });
  else if (what === 'acted' || what === 'triggered')
    glow({ filter: 'brightness(1.7) drop-shadow(0 0 0.5rem #8af0ff)' });
  else if (what === 'attuned')
    first(`#stores-${subject}`)?.animate([{ filter: 'brightness(2.2)', offset: 0.3 }], FADE_MS);
}

function lunge(source: Sight, target: Sight, delay: number): void {
  const [[fromX, fromY], [toX, toY]] = [middleOf(source.box), middleOf(target.box)];
  const blow = { translate: `${(toX - fromX) * 0.8}px ${(toY - fromY) * 0.8}px`, opacity: 1, easing: 'ease-out' };
  const rest = { translate: '0 0', opacity: 0.5, easing: 'ease-in' };
  haunt('ghost', source.face?.cloneNode(true), source.box, [rest, blow, rest], { duration: LUNGE_MS, delay });
}

function float(number: string, kind: string, { box }: Sight, delay: number): void {
  const rise = [
    { opacity: 1, scale: 0.4 },
    { scale: 1.2, offset: 0.15 },
    { opacity: 1, scale: 1, offset: 0.7 },
  ];
  const frames = [...rise, { opacity: 0, translate: '0 -1.4rem' }];
  haunt(`number ${kind}`, number, box, frames, { duration: NUMBER_MS, delay });
}

function fade({ box, face }: Sight, delay: number): void {
  const frames = [{ opacity: 1 }, { opacity: 0, scale: 0.6, rotate: '12deg', filter: 'brightness(3) grayscale(1)' }];
  haunt('ghost', face?.cloneNode(true), box, frames, { duration: FADE_MS, delay, fill: 'backwards' });
}

/** Lays something over a place on the table, for as long as its animation lasts. */
function haunt(
  className: string,
  content: Node | string | undefined,
  box: DOMRect,
  frames: Keyframe[],
  timing: KeyframeAnimationOptions,
): void {
  const layer = first('#ghosts') as HTMLElement;
  const { x, y } = layer.getBoundingClientRect();
  const ghost = Object.assign(document.createElement('div'), { className });
  Object.assign(ghost.style, { left: `${box.x - x}px`, top: `${box.y - y}px` });
  Object.assign(ghost.style, { width: `${box.width}px`, height: `${box.height}px` });
  ghost.append(content ?? '');
  layer.append(ghost);
  ghost.animate(frames, timing).onfinish = (): void => ghost.remove();
}

/** An opponent's card may resolve in the very frame that plays it, so it is held up to be read. Any press puts it away. */
function spotlight(line: HTMLElement | undefined): void {
  const face = faceNumbered(line?.querySelector('button')?.dataset.shows);
  const stand = first('#spotlight');
  if (!line || !face || !stand) return;
  stand.replaceChildren(
    face.cloneNode(true),
    Object.assign(document.createElement('p'), { textContent: line.textContent }),
  );
  for (const earlier of stand.getAnimations()) earlier.cancel();
  const fading = reducedMotion.matches ? 0 : 0.06;
  const frames = [fading, 1 - fading].map((offset) => ({ opacity: 1, offset }));
  const showing = stand.animate(frames, SPOTLIGHT_MS);
  showing.onfinish = (): void => stand.replaceChildren();
  document.addEventListener('pointerdown', () => showing.playState === 'running' && showing.finish(), { once: true });
}

/** The table stays in sight until the last blow has landed. */
async function linger(): Promise<void> {
  room.classList.add('lingering');
  const blows = all('#ghosts > *').flatMap((ghost) => ghost.getAnimations());
  await Promise.allSettled(blows.map(({ finished }) => finished));
  room.classList.remove('lingering');
}
