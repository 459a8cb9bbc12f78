/** Finds secrets that the run was never told of, by the text around them or by their own form. */
import { isSecretText } from './secret-names.js';
import { SECRET, type SecretMatch } from './secret-matcher.js';

/** Most text has none of these, and needs no further search. */
const HINT = /:\/\/|pa[st]|pw|psk|secr|secu|token|cred|conn|key|auth|jwt|bearer|sig|[$_@-]|eyJ|A[KS]IA|AIza/i;

const QUOTED = String.raw`\\"(?:[^\\\n]|\\[^"\n]){0,4000}\\"|"(?:[^"\\\n]|\\.){0,4000}"|'(?:[^'\n]|''){0,4000}'`;
/** A value that says where the secret comes from: an expression, a variable, a template or a placeholder. */
const REFERENCE = /^(?:\[\w+\(|\$[{(]|\$env:|\$[A-Za-z_]+$|\{\{|%\w+%$|<[a-z][^<>]*>|\*+$|null$)/;

interface Pattern {
  /** The group `value` is the secret. Where there is a group `name`, it must be the name of a secret. */
  regex: RegExp;
  accepts?(value: string): boolean;
}

const pattern = (source: string, flags = ''): RegExp => new RegExp(source, `dg${flags}`);
const NAME = String.raw`(?<name>[\w.-]{1,100})`;
const USER = String.raw`[^\s/:?#"'<>]{0,256}`;
const ACCOUNT_NAME = /^[A-Za-z][a-z]{0,10}(?:[._-][A-Za-z][a-z]{0,10})*$/;
const NAME_KEY = String.raw`\b\w{0,20}(?:name|key)\\?["']?[ \t]{0,9}[:=][ \t]{0,9}\\?["']?`;

const PATTERNS: Pattern[] = [
  // The password in a URL. People leave `@` and `/` in it unescaped, but digits before a `/` are a port.
  {
    regex: pattern(
      String.raw`:(?:\\?/){2}${USER}:(?!\d{1,5}[/?#,;"]|[\da-f:]{0,45}\])(?<value>[^\s"@]{1,512}(?:@[^\s"@/]{0,512}){0,4})@`,
    ),
  },
  // A password that starts like a port and a path. The name before it has no dot, so it is a user and not a host.
  {
    regex: pattern(
      String.raw`:(?:\\?/){2}(?!localhost:)[\w-]{1,256}:(?<value>\d{1,5}[/?#][^\s"@]{0,512}[^\s"@/=])@(?!latest\b)[A-Za-z]`,
    ),
  },
  // A token in the place of the user.
  {
    regex: pattern(String.raw`https?:(?:\\?/){2}(?<value>[^\s/:@?#"'<>]{4,512})(?::|:x-oauth-basic)?@`, 'i'),
    accepts: (user) => user.length >= 20 || !ACCOUNT_NAME.test(user),
  },
  // `user:password@` without a scheme, before an address as Go's MySQL driver writes it, or before a host and a port.
  {
    regex: pattern(
      String.raw`(?<![\w/:.-])(?!(?:mailto|sips?|jdbc):)[\w.-]{1,100}:(?!\\?/)(?<value>[^\s"]{1,256}?)@(?:(?:tcp[46]?|unix)\(|/\w|(?!sha\d)[\w.-]{1,256}:\d{2,5}\b)`,
    ),
  },
  // Oracle's `user/password@database`.
  {
    regex: pattern(
      String.raw`\b(?:jdbc:oracle:\w{1,9}:|(?:sqlplus|sqlldr|expdp|impdp|rman)(?: -\w{1,9}| target){0,3} )[\w$#]{1,128}/(?<value>\S{1,256})@`,
      'i',
    ),
  },
  // `curl -u user:password`, but not the user and group of `docker run -u 1000:1000` or `-u www:www`.
  {
    regex: pattern(
      String.raw`(?<![\w-])(?:-[A-Za-z]{0,5}[uU] |--(?:proxy-)?user[ =])["']?(?<user>[\w.@\\-]{1,100}):(?!\k<user>(?!\S)|//)(?<value>[^\s"']{1,512})`,
    ),
    accepts: (value) => !/^\d{1,5}$/.test(value),
  },
  {
    regex: pattern(
      String.raw`[?&](?:amp;)?(?:sig|(?:x-\w{1,9}-)?signature|key|code|auth)=(?<value>[^\s&"'<>]{8,})`,
      'i',
    ),
  },
  {
    regex: pattern(
      String.raw`(?<value>-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----[^]*?(?:-----END [A-Z\d ]{0,40}-----|$))`,
    ),
  },
  { regex: pattern(String.raw`\bauthorization\\?["']?[ \t]?[:=][ \t]?\\?["']?\w{1,20} (?<value>[\w.~+/=-]{4,})`, 'i') },
  { regex: pattern(String.raw`\bBearer (?<value>[\w.~+/=-]{8,})`), accepts: (token) => /\d/.test(token) },
  // Tokens that say who issued them, JSON web tokens, and password hashes.
  {
    regex: pattern(
      String.raw`(?<![\w-])(?<value>(?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|[sr]k_live_|AIza)[\w-]{16,}|npm_[A-Za-z\d]{36}|A[KS]IA[A-Z\d]{16}|eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*|\$(?:[156y]|2[aby]|apr1|argon2\w{1,2})\$[\w$./+=,]{16,})`,
    ),
  },
  // `"name": "value"` and `name = 'value'`.
  { regex: pattern(String.raw`(?<![\w.-])${NAME}\\?["']?[ \t]{0,40}(?:=>|[:=])[ \t]{0,40}(?=(?<value>${QUOTED}))`) },
  // A line of a configuration file, whose value may have spaces.
  {
    regex: pattern(
      String.raw`^[ \t#;-]{0,80}(?:export |set )?${NAME}(?:[ \t]{0,40}=[ \t]{0,40}|:[ \t]{1,40})(?<value>[^\s"'|>=][^\r\n]*)`,
      'm',
    ),
  },
  // A YAML block.
  {
    regex: pattern(
      String.raw`^(?<indent> {0,80})(?:- )?${NAME}: [|>][+-]?\r?\n(?=(?<value>(?:\k<indent> [^\n]*\n?){1,200}))`,
      'm',
    ),
  },
  // `name=value` in a query, a connection string or a command line.
  { regex: pattern(String.raw`(?<=[?&])${NAME}=(?<value>[^\s&"'<>]+)`) },
  { regex: pattern(String.raw`(?<=; ?)${NAME} ?= ?(?<value>[^\s;"'][^;"\r\n]{0,512})`) },
  { regex: pattern(String.raw`(?<![\w.?&$-])${NAME} ?= ?(?=(?<value>[^\s;"'=][^\s;"]{0,512}))`) },
  // `name: value` in a sentence, where a plain word is more likely the rest of the sentence.
  { regex: pattern(String.raw`(?<![\w.-])${NAME}: (?=(?<value>[^\s"'][^\s",]{3,512}))`), accepts: isNotWord },
  {
    regex: pattern(String.raw`(?<![\w-])--?(?<name>\w[\w-]{0,100}) (?=(?<value>${QUOTED}|[^\s"'(-]\S{0,512}))`),
    accepts: isNotWord,
  },
  { regex: pattern(String.raw`<${NAME}>\s{0,80}(?:<Value>)?(?<value>[^<>\r\n]{1,4000})</`) },
  // `name value`, as in redis.conf and .netrc. Only a value with letters and digits is unlike the rest of a sentence.
  {
    regex: pattern(String.raw`(?<![\w.-])${NAME}[ \t]{1,40}(?=(?<value>\w[^\s"'=:]{5,512})(?!\S))`),
    accepts: (value) => /\d/.test(value) && /[a-z]/i.test(value),
  },
  // A name and its value as two members or attributes.
  {
    regex: pattern(
      String.raw`${NAME_KEY}${NAME}\\?["']?[,;\s]{1,80}\\?["']?\w{0,20}value\\?["']?[ \t]{0,9}[:=][ \t]{0,9}(?<value>${QUOTED}|[^\s"'][^\r\n]{0,512})`,
      'i',
    ),
  },
];

function isNotWord(value: string): boolean {
  return !/^[A-Za-z]?[a-z]*[.:;,)]*$/.test(value);
}

/** The last search's result. A long text is searched several times in a row, once for each view and each output. */
let last = { text: '', matches: [] as SecretMatch[] };

/** The matches are in no order, and may overlap. */
export function findSecretPatterns(text: string): SecretMatch[] {
  if (text.length < 6 || !HINT.test(text)) return [];
  if (last.text !== text) last = { text, matches: search(text) };
  return [...last.matches];
}

function search(text: string): SecretMatch[] {
  const matches: SecretMatch[] = [];
  for (const each of PATTERNS) {
    for (const { groups, indices } of text.matchAll(each.regex)) {
      const { name, value: written = '' } = groups ?? {};
      const quote = name === undefined ? 0 : (/^\\?["']/.exec(written)?.[0].length ?? 0);
      const value = written.slice(quote, written.length - quote).trimEnd();
      if (name !== undefined && !isSecretText(name, value)) continue;
      if (!/[\p{L}\p{N}]/u.test(value) || REFERENCE.test(value) || each.accepts?.(written) === false) continue;
      const start = (indices?.groups?.value?.[0] ?? 0) + quote;
      matches.push({ start, end: start + value.length, placeholder: SECRET });
    }
  }
  return matches;
}
