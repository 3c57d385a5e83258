import { first, onHtmx } from '../../../browser/dom.ts';
import { type Connection, onSnapshot, send } from '../../../browser/table/connection.ts';
import { Prediction } from '../net/prediction.ts';
import type { World } from '../sim/world.ts';
import { placeCall } from './call-place.ts';
import { openControls } from './controls/controls.ts';
import { showMeters } from './meters.ts';
import { isRunning, ownSeats, stage } from './parts.ts';
import { openScreen } from './screen/screen.ts';

/** Ties the socket, the controls and the canvas together. Frames are drawn only while something changes. */
export function runArena(): void {
  let own: { readonly prediction: Prediction; readonly link: Connection; readonly seats: number[] } | undefined;
  let latest: { readonly snapshot: ArrayBuffer; readonly link: Connection; isNew: boolean } | undefined;
  let picture: World | undefined;
  let isFrameAsked = false;
  const controls = openControls(press);
  const canvas = addCanvas();
  const screen = openScreen(canvas, redraw);

  function press(): void {
    own?.prediction.press(controls.read(own.seats.map((seat) => picture?.crafts[seat - 1])), performance.now());
  }

  function redraw(): void {
    if (!isFrameAsked) requestAnimationFrame(draw);
    isFrameAsked = true;
  }

  function draw(nowMs: number): void {
    isFrameAsked = false;
    if (!own) return;
    const { prediction, seats } = own;
    const { confirmed } = prediction;
    picture = prediction.picture(nowMs);
    if (!picture || !confirmed) return;
    const isOn = isRunning();
    if (isOn) press();
    else placeCall(canvas, confirmed, seats);
    const isLively = screen.draw({ picture, confirmed, seats, isMoving: isOn && stage() === 'racing', nowMs });
    if (isOn || isLively) redraw();
  }

  // A snapshot can overtake the HTML before it, which htmx swaps in later. So the last one is kept until the seats are known.
  function follow(): void {
    const seats = ownSeats();
    if (!latest || !seats) return;
    if (latest.link !== own?.link || `${seats}` !== `${own.seats}`) {
      own = { link: latest.link, seats, prediction: new Prediction(seats, send) };
      latest.isNew = true;
    }
    if (latest.isNew) own.prediction.receive(latest.snapshot, performance.now());
    latest.isNew = false;
    if (own.prediction.confirmed) showMeters(own.prediction.confirmed);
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
