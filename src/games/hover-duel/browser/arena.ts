import { first, onHtmx } from '../../../browser/dom.ts';
import { type Connection, isLocked, onSnapshot, send } from '../../../browser/table/connection.ts';
import { Prediction } from '../net/prediction.ts';
import { openControls } from './controls/controls.ts';
import { openScreen } from './screen/screen.ts';

/** Ties the socket, the controls and the canvas together. Frames are drawn only while something changes. */
export function runArena(): void {
  let own: { readonly prediction: Prediction; readonly link: Connection; readonly seats: number[] } | undefined;
  let latest: { readonly snapshot: ArrayBuffer; readonly link: Connection; isNew: boolean } | undefined;
  let isFrameAsked = false;
  const controls = openControls(press);
  const screen = openScreen(addCanvas(), redraw);

  function press(): void {
    own?.prediction.press(controls.read(own.seats.length), performance.now());
  }

  function redraw(): void {
    if (!isFrameAsked) requestAnimationFrame(draw);
    isFrameAsked = true;
  }

  function draw(nowMs: number): void {
    isFrameAsked = false;
    if (!own) return;
    const { prediction, seats } = own;
    const stage = isLocked() ? undefined : first('[data-stage]')?.dataset.stage;
    const isRunning = stage === 'countdown' || stage === 'racing';
    if (isRunning) press();
    const [picture, confirmed] = [prediction.picture(nowMs), prediction.confirmed];
    if (!picture || !confirmed) return;
    const isLively = screen.draw({ picture, confirmed, seats, isMoving: stage === 'racing', nowMs });
    if (isRunning || isLively) redraw();
  }

  // A snapshot can overtake the HTML before it, which htmx swaps in later. So the last one is kept until the seats are known.
  function follow(): void {
    const seats = first('[data-own-seats]')?.dataset.ownSeats?.split(',').filter(Boolean).map(Number);
    if (!latest || !seats) return;
    if (latest.link !== own?.link || `${seats}` !== `${own.seats}`) {
      own = { link: latest.link, seats, prediction: new Prediction(seats, send) };
      latest.isNew = true;
    }
    if (latest.isNew) own.prediction.receive(latest.snapshot, performance.now());
    latest.isNew = false;
    redraw();
  }

  onSnapshot((snapshot, link) => {
    latest = { snapshot, link, isNew: true };
    follow();
  });
  onHtmx('after:swap', follow);
}

/** It lies outside every region, since a swap would strip it of its size. */
function addCanvas(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { id: 'arena', className: 'arena' });
  first('.felt')?.prepend(canvas);
  return canvas;
}
