import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Config } from '../../config.ts';
import type { Fields } from '../../core/game.ts';
import { type Language, parseLanguage, preferredLanguage } from '../../i18n/languages.ts';
import type { Translate, Translators } from '../../i18n/translate.ts';
import { hashOf, isSecret, newSecret, type PlayerId } from '../../match/secrets.ts';
import { shareableOrigin } from './addresses.ts';

declare module 'fastify' {
  interface FastifyInstance {
    readonly translators: Translators;
  }
}

const TOKEN_COOKIE = 'lora_player';
const LANGUAGE_COOKIE = 'lora_language';
const LEVEL_COOKIE = 'lora_level';
/** One slash, then printable ASCII: nothing a browser could read as another host. */
const LOCAL_PATH = /^\/(?![/\\])[!-~]*$/;
/** A host may paste it into a shell, so it is stricter than a URL, whose name may hold `$`, `;` and quotes. */
const PLAIN_ORIGIN = /^https?:\/\/([\w.-]{1,253}|\[[\da-f:]{2,39}\])(:\d{1,5})?$/;
const PROXY_HEADERS = ['x-forwarded-for', 'x-forwarded-proto', 'x-forwarded-host', 'x-real-ip', 'forwarded'];
const YEAR_SECONDS = 365 * 24 * 60 * 60;

export function playerOf(request: FastifyRequest): PlayerId | undefined {
  const token = tokenOf(request);
  return token && hashOf(token);
}

/**
 * Gives the browser a token, or another year of the one it has. Pages with a form call it too,
 * so that both posts of a double click come from the same player.
 */
export function identify(reply: FastifyReply, config: Config): PlayerId {
  const token = tokenOf(reply.request) ?? newSecret();
  reply.request.cookies[TOKEN_COOKIE] = token;
  setCookie(reply, config, TOKEN_COOKIE, token);
  return hashOf(token);
}

export function translatorOf(request: FastifyRequest): Translate {
  const chosen = parseLanguage(request.cookies?.[LANGUAGE_COOKIE]);
  return request.server.translators[chosen ?? preferredLanguage(request.headers['accept-language'])];
}

export function rememberLanguage(reply: FastifyReply, config: Config, language: Language): void {
  setCookie(reply, config, LANGUAGE_COOKIE, language);
}

/** The bots' level that the visitor chose last for this game, not yet trusted. */
export function lastLevelOf(request: FastifyRequest, game: string): string | undefined {
  return request.cookies?.[`${LEVEL_COOKIE}_${game}`];
}

export function rememberLevel(reply: FastifyReply, config: Config, game: string, level: string): void {
  setCookie(reply, config, `${LEVEL_COOKIE}_${game}`, level);
}

export function originOf(request: FastifyRequest, config: Config): string {
  return shareableOrigin(config, `${cameByTls(request) ? 'https' : 'http'}://${request.host}`);
}

/** A request with no Origin comes from a script, not from another site's page. */
export function isForeign(request: FastifyRequest, { publicUrl }: Config): boolean {
  const { origin } = request.headers;
  return origin !== undefined && origin !== publicUrl && !isAtHost(origin, request);
}

/**
 * The address of the page that sent this request, unless it cannot be ours. A proxy that rewrites `Host` makes our own
 * pages look foreign, and only over HTTPS does a browser say which they are. So this is for advice, never for trust.
 */
export function claimedOriginOf({ headers }: FastifyRequest): string | undefined {
  const { origin = '', 'sec-fetch-site': relation = 'same-origin' } = headers;
  return relation === 'same-origin' && PLAIN_ORIGIN.test(origin) && URL.canParse(origin) ? origin : undefined;
}

/** Some proxies add no header, and show only by having rewritten the public address. */
export function cameByProxy(request: FastifyRequest, { publicUrl }: Config): boolean {
  const { headers } = request;
  if (PROXY_HEADERS.some((name) => name in headers)) return true;
  return publicUrl !== undefined && headers.origin === publicUrl && !isAtHost(publicUrl, request);
}

/** The scheme needs no --trust-proxy: a visitor who lies about it spoils only their own links and cookies. */
function cameByTls(request: FastifyRequest): boolean {
  const { origin = '', 'x-forwarded-proto': forwarded = '' } = request.headers;
  if (request.protocol === 'https' || /^https\b/i.test(`${forwarded}`)) return true;
  return origin.startsWith('https:') && isAtHost(origin, request);
}

/** A proxy may spell out the default port, which a browser never does. */
function isAtHost(origin: string, { host }: FastifyRequest): boolean {
  if (!URL.canParse(origin)) return false;
  const page = new URL(origin);
  const asked = `${page.protocol}//${host}`;
  return URL.canParse(asked) && new URL(asked).host === page.host;
}

export function formOf({ body }: FastifyRequest): Fields {
  return typeof body === 'object' && body !== null ? (body as Fields) : {};
}

export function textOf(field: unknown): string {
  return typeof field === 'string' ? field : '';
}

/** Where a form asks to be led back to, or else the home page. */
export function localPathOf(field: unknown): string {
  return LOCAL_PATH.test(textOf(field)) ? textOf(field) : '/';
}

function tokenOf(request: FastifyRequest): string | undefined {
  const token = request.cookies?.[TOKEN_COOKIE];
  return token && isSecret(token) ? token : undefined;
}

export function setCookie(reply: FastifyReply, { publicUrl }: Config, name: string, value: string): void {
  const { request } = reply;
  // A browser's Origin says how it really connected, so a LAN guest of a TLS site still gets a cookie it will keep.
  const secure = cameByTls(request) || (request.headers.origin ?? publicUrl ?? '').startsWith('https:');
  reply.setCookie(name, value, { path: '/', httpOnly: true, sameSite: 'lax', maxAge: YEAR_SECONDS, secure });
}
