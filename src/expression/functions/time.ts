/** The formats of `utcNow()`. dsc turns some .NET tokens into strftime codes, and then runs strftime on the lot. */
import type { Invocation } from '../invocation.js';

// prettier-ignore
const TOKENS: Record<string, string> = {
  yyyy: '%Y', yy: '%y', y: '%-Y',
  MMMM: '%B', MMM: '%b', MM: '%m',
  dddd: '%A', ddd: '%a', dd: '%d', d: '%-d',
  HH: '%H', H: '%-H', mm: '%M', m: '%-M', ss: '%S', s: '%-S',
  fff: '%f', zzz: '%:z', tt: '%p',
};
const TOKEN = /yyyy|yy?|M{2,4}|d{1,4}|HH?|mm?|ss?|fff|zzz|tt/g;
const CODE = /%([-_0]?)(:z|\.?[369]f|\.f|[^]|$)/g;

/** Codes that stand for fixed text, or for other codes. */
// prettier-ignore
const SHORTHANDS: Record<string, string> = {
  D: '%m/%d/%y', x: '%m/%d/%y', F: '%Y-%m-%d', v: '%e-%b-%Y',
  R: '%H:%M', T: '%H:%M:%S', X: '%H:%M:%S', r: '%I:%M:%S %p',
  c: '%a %b %e %T %Y', '+': '%FT%T%.f%:z', h: '%b', '.f': '%.3f',
  Z: 'UTC', z: '+0000', ':z': '+00:00', t: '\t', n: '\n',
};

const MONTHS = 'January February March April May June July August September October November December';
const DAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday';
const DAY = 86_400_000;

type Field = string | readonly [value: number, width: number, padding?: string];

function dayOfYear(time: Date): number {
  return Math.floor((time.getTime() - Date.UTC(time.getUTCFullYear(), 0, 1)) / DAY);
}

function fieldsOf(time: Date): Record<string, Field> {
  const [year, month, weekday, hour] = [
    time.getUTCFullYear(),
    time.getUTCMonth(),
    time.getUTCDay(),
    time.getUTCHours(),
  ];
  const sinceMonday = (weekday + 6) % 7;
  // An ISO week belongs to the year of its Thursday.
  const thursday = new Date(time.getTime() + (3 - sinceMonday) * DAY);
  const monthName = MONTHS.split(' ')[month] ?? '';
  const dayName = DAYS.split(' ')[weekday] ?? '';
  const millis = String(time.getUTCMilliseconds()).padStart(3, '0');
  const fractions = [3, 6, 9].flatMap((digits): [string, string][] => [
    [`${digits}f`, millis.padEnd(digits, '0')],
    [`.${digits}f`, `.${millis.padEnd(digits, '0')}`],
  ]);
  // prettier-ignore
  return {
    Y: [year, 4], C: [Math.floor(year / 100), 2], y: [year % 100, 2], q: [Math.floor(month / 3) + 1, 1],
    m: [month + 1, 2], B: monthName, b: monthName.slice(0, 3),
    d: [time.getUTCDate(), 2], e: [time.getUTCDate(), 2, ' '], j: [dayOfYear(time) + 1, 3],
    A: dayName, a: dayName.slice(0, 3), w: [weekday, 1], u: [sinceMonday + 1, 1],
    U: [Math.floor((dayOfYear(time) + 7 - weekday) / 7), 2], W: [Math.floor((dayOfYear(time) + 7 - sinceMonday) / 7), 2],
    G: [thursday.getUTCFullYear(), 4], g: [thursday.getUTCFullYear() % 100, 2], V: [Math.floor(dayOfYear(thursday) / 7) + 1, 2],
    H: [hour, 2], k: [hour, 2, ' '], I: [hour % 12 || 12, 2], l: [hour % 12 || 12, 2, ' '],
    p: hour < 12 ? 'AM' : 'PM', P: hour < 12 ? 'am' : 'pm',
    M: [time.getUTCMinutes(), 2], S: [time.getUTCSeconds(), 2], f: millis.padEnd(9, '0'),
    ...Object.fromEntries(fractions), '%': '%',
  };
}

export function formatTime(time: Date, format: string | undefined, call: Invocation): string {
  if (format === undefined) return time.toISOString().replace('Z', '000Z');
  const crashes = (what: string): void =>
    call.remark(0, { rule: 'dsc-crash', message: `dsc crashes on ${what}.`, dscOnly: 'defect' });
  if (/[^\0-\x7f]/.test(format)) crashes('a format that is not all ASCII. Add the other text with concat()');
  if (format.includes('hh')) {
    const message = "utcNow() does not know 'hh', and copies it as it is. Write 'HH' for the hour.";
    call.remark(0, { rule: 'ignored-format', message, level: 'warning' });
  }
  const fields = fieldsOf(time);
  const expand = (codes: string): string =>
    codes.replace(CODE, (whole, flag: string, code: string) => {
      const field = fields[code];
      if (typeof field === 'object') {
        const [value, width, padding = '0'] = field;
        return flag === '-' ? String(value) : String(value).padStart(width, flag.replace('_', ' ') || padding);
      }
      const shorthand = SHORTHANDS[code];
      const text = shorthand === undefined ? field : expand(shorthand);
      if (text !== undefined && flag === '') return text;
      crashes("a '%' in a format that starts no strftime code. Write '%%' for a percent sign");
      return whole;
    });
  return expand(format.replace(TOKEN, (token) => TOKENS[token] ?? token));
}
