import { makeCase, table } from './table.js';

export const ACCESSORS = table`
  parameters('pool').size => 4
  parameters('pool').max-age => 60
  parameters('pool').tags[0].k => "tier"
  parameters('pool') . tags [ 0 ] [ 'k' ] => "tier"
  parameters('pool')['it''s'] => 1
  parameters('pool').none => null
  parameters('pool')[toLower('SIZE')] => 4
  parameters('hosts')[sub(2, 1)] => "web2"
  parameters('hosts')[-0] => "web1"
  parameters('hosts')[null()] => ["web1","web2"]
  createObject('0', 'zero').0 => "zero"
  parameters('pool').Size => !accessor
  parameters('pool').constructor => !accessor
  parameters('pool')[0] => !accessor
  parameters('pool').none.x => !accessor
  parameters('hosts').length => !accessor
  parameters('hosts').0 => !accessor
  parameters('hosts')[2] => !accessor
  parameters('hosts')[-1] => !accessor
  parameters('hosts')[4294967296] => !accessor
  parameters('hosts')[true()] => !accessor
  parameters('hosts')[json('1.0')] => !accessor
  parameters('site')[0] => !accessor
`;

export const SECURE_VALUES = table`
  parameters('password') => {"secureString":"tulip-42"}
  string(parameters('password')) => "{\"secureString\":\"tulip-42\"}"
  tryGet(parameters('password'), 'secureString') => "tulip-42"
  length(parameters('password')) => 1
  parameters('password')[null()] => "tulip-42"
  parameters('password').secureString => !accessor
  concat('x', parameters('password')) => !type
  base64(parameters('password')) => !type
  parameters('login').user => {"secureString":"svc"}
  parameters('login').pin => 77
  parameters('login').on => true
  parameters('login').db => {"secureObject":{"key":"k1"}}
  parameters('login').keys => [{"secureString":"x1"},2]
  parameters('login').keys[1] => 2
  parameters('login')[string('user')] => {"secureString":"svc"}
  parameters('login').user.secureString => {"secureString":"svc"}
  parameters('login').db.secureObject => {"secureObject":{"key":"k1"}}
  coalesce(parameters('login').db).key => {"secureString":"k1"}
  tryGet(parameters('login').keys, 0) => {"secureString":"x1"}
  createObject('secureObject', createObject('a', 'b')).a => {"secureString":"b"}
  createObject('p', parameters('password')).p.secureString => "tulip-42"
  parameters('login').db.key => ~secure-accessor {"secureString":"k1"}
  parameters('login')['user'] => ~secure-accessor {"secureString":"svc"}
  parameters('login').keys[0] => ~secure-accessor {"secureString":"x1"}
  parameters('login').rows[0].id => ~secure-accessor {"secureString":"r1"}
  parameters('login').absent => !accessor
  parameters('login').db.absent => !accessor
`;

export const LOOKUPS = table`
  parameters('port') => 8443
  parameters(concat('si', 'te')) => "shop"
  parameters('Port') => !undefined-parameter
  parameters() => !count
  variables('region') => "north"
  variables('inert').text => "[not evaluated]"
  variables('site') => !undefined-variable
  resourceId('Acme/Site', 'a b:c/é') => "Acme/Site:a%20b%3Ac%2F%C3%A9"
  resourceId('/', '') => "/:"
  resourceId('Acme.Site', 'a') => !value
  resourceId('A/B/C', 'a') => !value
  reference('Acme/Site:a') => !misplaced-function
  copyIndex() => !misplaced-function
  stdout() => !misplaced-function
  utcNow() => !misplaced-function
  envvar('GATE_COLOUR') => "teal"
  envvar('GATE_UNSET') => !missing-envvar
  tryWhich('no-such-program') => null
  contains(context().os, 'family') => true
  context(1) => !count
  systemRoot('x') => !count
  secret() => !count
  path('one') => !count
  stateChanged('Acme/Site:a') => !unsupported-feature
  restartRequired('system') => !unsupported-feature
  Concat('a', 'b') => !unknown-function
  split('a,b', ',') => !unknown-function
  constructor() => !unknown-function
`;

/** dsc gives these only where the separator is a slash. */
export const POSIX_PATHS = table`
  systemRoot() => "/"
  path('etc', 'app', 'a.conf') => "etc/app/a.conf"
  path('/etc/', 'app/../x') => "/etc/app/../x"
  path('etc', '/var', 'log') => "/var/log"
  path('', 'a', '') => "a/"
  path('C:\a', 'b') => "C:\\a/b"
`;

export const USER_FUNCTIONS = table`
  my.greet(parameters('site')) => "hi shop"
  my.twice(my.twice(3)) => 12
  my.fixed() => "plain text"
  my.head(range(4, 2)) => 4
  my.reveal('bare') => "bare"
  my.sneak() => ["north"]
  map(range(1, 2), lambda('n', my.twice(lambdaVariables('n')))) => [2,4]
  my.head(createArray('a')) => !invalid-function-result
  my.head(createArray()) => !value
  my.twice('3') => !type
  my.twice(json('3.0')) => !type
  my.reveal(parameters('password')) => !type
  my.twice() => !count
  my.fixed(1) => !count
  my.thrice(1) => !unknown-function
`;

const same = (text) => makeCase(text, JSON.stringify(text));
const gives = (text, value) => makeCase(text, JSON.stringify(value));
const broken = (text) => makeCase(text, '!syntax');

export const SYNTAX = [
  ...['plain', 'a [true()]', ' ', '\n', ' \n x', 'two\nlines\n', '\t[true()]', '\r\n[x]', "it's"].map(same),
  gives('\ufeffmarked', 'marked'),
  gives('\ufeff[true()]', true),
  gives('[[section]', '[section]'),
  gives('[[', '['),
  gives('[[[x', '[[x'),
  gives('[[a]\n\n ', '[a]'),
  gives('[[a]\r\n', '[a]\r'),
  gives(' [[x', '[[x'),
  gives('  [[x', ' [[x'),
  gives(' \n[ add ( 1 ,\n 2 ) ]\n ', 3),
  gives("[concat('a\n\tb\r', '\n')]", 'a\n\tb\r\n'),
  gives("[concat('\n a', ' ')]", '\n a '),
  gives('[not(true )]', false),
  gives('[not(true ())]', false),
  gives('[add(-2147483648, 0)]', -2147483648),
  makeCase('', '!empty-string'),
  ...['[', '[]', '[1]', "['a']", '[true]', '[section]', '[a-z]+', ' [x', '[ [x]', '[[a]\nb', 'a\0b'].map(broken),
  ...['[true()] ok', '[true()][0]', '[true()]]', '[true()]\t', '[true()]\r\n', '[bool](Get-Item x)'].map(broken),
  ...['[add(1,\t2)]', '[add(1, 2,)]', '[add(1 2)]', '[add(1, 2.5)]', '[add(1, +2)]', '[add(1, 2147483648)]'].map(
    broken,
  ),
  ...['[string("a")]', '[string(null)]', '[string(True)]', "[string('a)]", "[concat('a' + 'b')]", '[a.b.c()]'].map(
    broken,
  ),
];

/** dsc repairs these, or skips the stray text, and goes on to a value that nobody can rely on. */
export const REPAIRED_BY_DSC = [
  '[true()',
  "[string('a']",
  "[parameters('pool')?.size]",
  "[parameters('pool')..size]",
  "[parameters('hosts')[^1]]",
  '[parameters(\'hosts\')["1"]]',
  "[parameters('hosts')[0,1]]",
].map(broken);
