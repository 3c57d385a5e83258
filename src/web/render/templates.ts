import { readFileSync } from 'node:fs';
import { Eta } from 'eta';
import type { Translate } from '../../i18n/translate.ts';
import { filesUnder, packagePath } from '../package-files.ts';
import { partedName } from './names.ts';

type Template = (data: object, t: Translate) => string;

const eta = new Eta({ autoTrim: false, autoFilter: true });

/** What a template can call, besides `t`, `include` and `layout`. */
const HELPERS = { signed, minus, tenths, distinct };

const compiled = new Map<string, Template>();

/** A server does this before it listens. A host's tools load the games too, and never need it. */
export function compileTemplates(): ReadonlyMap<string, Template> {
  for (const file of compiled.size === 0 ? filesUnder('views', '.eta') : [])
    compiled.set(file.replace(/\.eta$/, ''), compile(unindented(readFileSync(packagePath('views', file), 'utf8'))));
  return compiled;
}

/** Templates are named by their path under `views/`, and include one another as `@that/path`. */
export function render(template: string, data: object, t: Translate): string {
  const found = compiled.get(template) ?? compileTemplates().get(template);
  if (!found) throw new Error(`No template ${template}`);
  return found(data, t);
}

/**
 * Eta compiles the body. Its own wrapper sets up blocks and captures at every call, which costs more than a small
 * fragment does, and merges an include's data with a spread. The body expects `__eta`, so Eta's version is pinned.
 */
function compile(source: string): Template {
  const template = `(it, t) => {
    let __around;
    const layout = (name, data) => (__around = { name, data });
    const include = (name, data) => __render(name.slice('@'.length), __merged(it, data), t);
    const __eta = { res: '', e: __escape, f: __filter };
    ${eta.compileBody(eta.parse(source))}
    return __around ? include(__around.name, __merged({ body: __eta.res }, __around.data)) : __eta.res;
  }`;
  const scope = { ...HELPERS, __render: render, __merged: merged, __escape: escapeHtml, __filter: defined };
  return new Function(...Object.keys(scope), `return ${template}`)(...Object.values(scope));
}

/** After a spread, V8 makes new hidden classes for the added fields every time, and only a full collection frees them. */
export function merged(data: object, more: object | undefined): object {
  return Object.assign({}, data, more);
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
  return typeof value === 'number' ? `${value}` : eta.config.escapeFunction(value);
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
