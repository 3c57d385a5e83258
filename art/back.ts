import { COLOURS } from './deck.js';
import { cardSvg } from './svg.js';

const { burgundy, wine, gold, paper } = COLOURS;

/** A lozenge with the stepped edge that weaving gives a diagonal. */
function stepped(steps: number, across: number, down: number): string {
  const run = (move: string): string => move.repeat(steps);
  return (
    `M${-across / 2} ${-(steps + 0.5) * down}h${across}${run(`v${down}h${across}`)}` +
    `v${down}${run(`h${-across}v${down}`)}h${-across}${run(`v${-down}h${-across}`)}` +
    `v${-down}${run(`h${across}v${-down}`)}z`
  );
}

function field(): string {
  const motif = `<path d="${stepped(3, 4, 6)}" fill="${wine}" stroke="${gold}" stroke-opacity=".75"/><path d="M0-7 4.5 0 0 7-4.5 0z" fill="${gold}"/>`;
  const seeds = `<path d="M-20-36l4 6-4 6-4-6zM20-36l4 6-4 6-4-6zM-20 24l4 6-4 6-4-6zM20 24l4 6-4 6-4-6z" fill="${paper}" opacity=".7"/>`;
  const lattice = `<path d="M0-30 20 0 0 30-20 0z" fill="none" stroke="${gold}" stroke-opacity=".35"/>`;
  return (
    `<pattern id="k" x="-20" y="-30" width="40" height="60" viewBox="-20 -30 40 60" patternUnits="userSpaceOnUse">${motif}${seeds}${lattice}</pattern>` +
    `<path d="M-86-134H86V134H-86z" fill="url(#k)" stroke="${gold}" stroke-width="2"/>`
  );
}

/** The saw-tooth border of a Pirot kilim. */
function border(): string {
  const side = `M-90-130${'l-9 6.5 9 6.5'.repeat(20)}z`;
  const top = `M-84.5-138${'l6.5-9 6.5 9'.repeat(13)}z`;
  const corners = 'M-95-148l5 5-5 5-5-5zM95-148l5 5-5 5-5-5z';
  return `<path id="b" d="${side}${top}${corners}" fill="${gold}"/><use href="#b" transform="rotate(180)"/>`;
}

/** Large and plain enough to be what remains of the design at 20 px. */
function medallion(): string {
  const hooks = 'M0-20v-20m-9 4v-10L0-40l9-6v10M0 20v20m-9-4v10L0 40l9 6V36';
  return (
    `<path d="${stepped(8, 8, 12)}" fill="${wine}" stroke="${gold}" stroke-width="2"/>` +
    `<path d="${stepped(6, 8, 12)}" fill="${gold}"/>` +
    `<path d="${stepped(5, 8, 12)}" fill="${burgundy}"/>` +
    `<path d="${hooks}" fill="none" stroke="${gold}" stroke-width="3"/>` +
    `<path d="${stepped(2, 8, 9)}" fill="${paper}"/><path d="M0-10 8 0 0 10-8 0z" fill="${burgundy}"/>`
  );
}

export function back(): string {
  const ground = `<path d="M-120-168h240v336h-240z" fill="${paper}"/><rect x="-107" y="-155" width="214" height="310" rx="9" fill="${burgundy}"/>`;
  return cardSvg(ground + field() + border() + medallion());
}
