import { stringify } from 'csv-stringify/sync';
import type { FastifyReply } from 'fastify';
import type { Translate } from '../../i18n/translate.ts';

export type Row = (string | number)[];

/** In Serbia, Excel splits columns at semicolons. */
export function csvOf(rows: Row[], t: Translate): string {
  return stringify(rows, {
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: 'windows',
    delimiter: t.language === 'en' ? ',' : ';',
  });
}

/** `name` must hold no user's text. Excel needs the byte-order mark to read UTF-8. */
export function sendCsv(reply: FastifyReply, name: string, at: number, csv: string): FastifyReply {
  return reply
    .header('content-disposition', `attachment; filename="${name}-${new Date(at).toISOString().slice(0, 10)}.csv"`)
    .header('cache-control', 'no-store')
    .type('text/csv; charset=utf-8')
    .send(`\ufeff${csv}`);
}
