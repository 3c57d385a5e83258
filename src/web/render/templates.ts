import { readFileSync } from 'node:fs';
import { Eta, type TemplateFunction } from 'eta';
import { perLanguage, type Translate } from '../../i18n/translate.ts';
import { filesUnder, packagePath } from '../package-files.ts';
import { partedName } from './names.ts';

const HELPERS = 'const { t, signed, minus, tenths, distinct } = options.helpers;';

const { escapeFunction: escapeText } = new Eta().config;
const eta = new Eta({
  autoTrim: false,
  autoFilter: true,
  filterFunction: defined,
  escapeFunction: escapeHtml,
  functionHeader: HELPERS,
});

const compiled = new Map<string, TemplateFunction>();

/** A server does this before it listens. A host's tools load the games too, and never need it. */
export function compileTemplates(): ReadonlyMap<string, TemplateFunction> {
  for (const file of compiled.size === 0 ? filesUnder('views', '.eta') : []) {
    const name = file.replace(/\.eta$/, '');
    const source = unindented(readFileSync(packagePath('views', file), 'utf8'));
    const template = source.includes('layout(') ? eta.compile(source) : compileFragment(source);
    compiled.set(name, template);
    eta.loadTemplate(`@${name}`, template);
  }
  return compiled;
}

/** Eta's own wrapper sets up layouts, blocks and captures at every call, which costs more than a small fragment does. */
function compileFragment(source: string): TemplateFunction {
  const body = `${HELPERS}
    const include = (name, data) => eta.render(name, { ...it, ...data }, options);
    const __eta = { res: '', e: escapeHtml, f: defined };
    ${eta.compileBody(eta.parse(source))}
    return __eta.res;`;
  return new Function('eta', 'escapeHtml', 'defined', `return (it, options) => {${body}}`)(eta, escapeHtml, defined);
}

/** Eta hands these on to every include. Adding the helpers to the data would copy it for each rendering. */
const optionsIn = perLanguage((t) => ({ async: false, helpers: { t, signed, minus, tenths, distinct } }));

/** Templates are named by their path under `views/`, and include one another as `@that/path`. */
export function render(template: string, data: object, t: Translate): string {
  return ((compiled.get(template) ?? compileTemplates().get(template)) as TemplateFunction).call(
    eta,
    data,
    optionsIn(t),
  );
}

/** For HTML that is kept and sent again and again. V8 would walk the pieces that it was joined from every time. */
export function renderToKeep(template: string, data: object, t: Translate): string {
  return Buffer.from(render(template, data, t)).toString();
}

/** A change of score: +3, 0, −8. */
function signed(points: number): string {
  return points > 0 ? `+${points}` : minus(points);
}

/** An estimate or an average: 1.5 in English, 1,5 in Serbian. */
function tenths(value: number, t: Translate, format: (value: number) => string = signed): string {
  const text = format(Math.round(value * 10) / 10 + 0);
  return (text.includes('.') ? text : `${text}.0`).replace('.', t.language === 'en' ? '.' : ',');
}

/** With a true minus sign. */
export function minus(value: number): string {
  return value < 0 ? `−${-value}` : `${value}`;
}

/** A name as HTML that a narrow column cuts in the middle, if its end is what tells it from another. */
function distinct(name: string, names: readonly string[]): string {
  const [alike, own] = partedName(name, names).map(escapeHtml);
  return own ? `<span class="parted"><span>${alike}</span><span>${own}</span></span>` : `${alike}`;
}

/** Most of what a frame prints is a number, which needs no search. */
function escapeHtml(value: unknown): string {
  return typeof value === 'number' ? `${value}` : escapeText(value);
}

/** A mistyped key would otherwise reach a player as the word "undefined". */
function defined(value: unknown): string {
  if (value === undefined) throw new Error('A template printed an undefined value');
  return value as string;
}

/** Indentation is for readers; a frame should not carry it. A line break between two tags leaves no space. */
function unindented(source: string): string {
  return source
    .trim()
    .replace(/>\s*\n\s*</g, '><')
    .replace(/\s*\n\s*/g, ' ');
}
