import { type Row, whole } from './results.ts';
import { STACKS } from './stack.ts';
import { isGeneratorBound } from './trial.ts';

interface Panel {
  readonly title: string;
  readonly unit: string;
  readonly measure: 'cpuMicroseconds' | 'p99' | 'kilobytes' | 'bytes';
}

const PANELS: readonly Panel[] = [
  { title: 'Server CPU for a move', unit: 'µs', measure: 'cpuMicroseconds' },
  { title: 'Move to the last screen, p99', unit: 'ms', measure: 'p99' },
  { title: 'Resident memory for a match', unit: 'kB', measure: 'kilobytes' },
  { title: 'Sent to each player for a move', unit: 'bytes', measure: 'bytes' },
];

const MARGIN = 28;
const HEADER = 92;
const PANEL_WIDTH = 430;
const LABEL_WIDTH = 165;
const LONGEST_BAR = 190;
const ROW_HEIGHT = 25;
const INK = '#1f2328';
const FAINT = '#656d76';
const OURS = '#1b6b4a';
const THEIRS = '#b4bcc4';

/** Bars from zero for the rows of one match count, on a white card that reads the same in a dark theme. */
export function drawChart(rows: readonly Row[], method: string): string {
  const title = `${whole(rows[0]?.matches ?? 0)} matches, each making a move a second. Shorter is better.`;
  const panelHeight = rows.length * ROW_HEIGHT + 50;
  const footnote = rows.some(isGeneratorBound) ? '* The load generator lagged, so this may overstate the server.' : '';
  const width = 2 * (MARGIN + PANEL_WIDTH);
  const height = HEADER + 2 * panelHeight + (footnote ? 10 : -10);
  const panels = PANELS.flatMap((panel, index) => [
    `<g transform="translate(${MARGIN + (index % 2) * PANEL_WIDTH} ${HEADER + Math.floor(index / 2) * panelHeight})">`,
    ...drawPanel(panel, rows),
    '</g>',
  ]);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="system-ui, sans-serif" font-size="12" fill="${INK}">`,
    `<title>${title}</title>`,
    `<rect width="${width}" height="${height}" rx="8" fill="#fff"/>`,
    text(MARGIN, 36, title, 'font-size="17" font-weight="600"'),
    text(MARGIN, 57, method, `fill="${FAINT}"`),
    ...panels,
    ...(footnote ? [text(MARGIN, height - 20, footnote, `fill="${FAINT}"`)] : []),
    '</svg>\n',
  ].join('\n');
}

function drawPanel({ title, unit, measure }: Panel, rows: readonly Row[]): string[] {
  const most = Math.max(...rows.map((row) => row[measure]));
  const bars = rows.flatMap((row, index) => {
    const value = row[measure];
    const top = 18 + index * ROW_HEIGHT;
    const length = Math.max(1, Math.round((LONGEST_BAR * value) / most));
    const isOurs = row.stack === 'lora';
    const weight = `font-weight="${isOurs ? 700 : 400}"`;
    const doubt = measure === 'p99' && isGeneratorBound(row) ? '*' : '';
    return [
      text(0, top + 13, STACKS[row.stack], weight),
      `<rect x="${LABEL_WIDTH}" y="${top}" width="${length}" height="17" rx="2" fill="${isOurs ? OURS : THEIRS}"/>`,
      text(LABEL_WIDTH + length + 6, top + 13, (value < 10 ? value.toFixed(1) : whole(value)) + doubt, weight),
    ];
  });
  return [text(0, 6, `${title} (${unit})`, 'font-size="14" font-weight="600"'), ...bars];
}

function text(x: number, y: number, content: string, attributes: string): string {
  return `<text x="${x}" y="${y}" ${attributes}>${content.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</text>`;
}
