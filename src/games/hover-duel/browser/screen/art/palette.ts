/** Each has six digits, so that `faded` can add two. */
export const COLOURS = {
  space: '#05061a',
  white: '#ffffff',
  shadow: '#000008',
  wall: '#6478ff',
  rail: '#f06cff',
  portal: '#4dffb8',
  danger: '#ff2f55',
  health: '#5cf26e',
  ammo: '#fff04d',
  fire: '#ffd27a',
  smoke: '#9a96b0',
} as const;

export function colourOf(seat: number): string {
  return seat === 1 ? '#ff9a3c' : '#3cd8ff';
}

export function faded(colour: string, opacity: number): string {
  const digits = Math.round(opacity * 255).toString(16);
  return colour + digits.padStart(2, '0');
}

/** The light comes from the upper left. This is where the shadow of something on the raised floor falls. */
export const SHADOW = { x: 22, y: 33 } as const;
