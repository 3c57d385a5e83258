const LATIN = 'lj nj dž a b c č ć d đ e f g h i j k l m n o p r s š t u v z ž'.split(' ');
const CYRILLIC = 'љ њ џ а б ц ч ћ д ђ е ф г х и ј к л м н о п р с ш т у в з ж'.split(' ');

/** Placeholders and backticked spans come first, so that they match whole and find no letter. */
const TOKEN = new RegExp(['\\{\\w+\\}', '`[^`]*`', ...LATIN].join('|'), 'giu');

export function toCyrillic(latin: string): string {
  return latin.replace(TOKEN, (token) => {
    const letter = CYRILLIC[LATIN.indexOf(token.toLowerCase())];
    if (!letter) return token;
    return token === token.toLowerCase() ? letter : letter.toUpperCase();
  });
}
