import { table } from './table.js';

export const NUMBERS = table`
  add(40, 2) => 42
  add(-7, 007) => 0
  add(2147483647, 2147483647) => 4294967294
  add(json('9007199254740992'), 1) => 9007199254740993
  add(json('9223372036854775807'), 1) => -9223372036854775808
  add(json('9223372036854775808'), 0) => !type
  add(json('1.0'), 1) => !type
  add('1', 2) => !type
  add(1) => !count
  add(1, 2, 3) => !count
  sub(3, 10) => -7
  sub(json('-9223372036854775808'), 1) => 9223372036854775807
  mul(-6, 7) => -42
  mul(0, -1) => 0
  mul(json('4294967296'), json('4294967296')) => 0
  div(7, 2) => 3
  div(-7, 2) => -3
  div(1, 0) => !value
  div(json('-9223372036854775808'), -1) => !value
  mod(-7, 3) => -1
  mod(7, -3) => 1
  mod(7, 0) => !value
  mod(json('-9223372036854775808'), -1) => ~dsc-crash 0
  min(5, -2, 9) => -2
  min(createArray(8)) => 8
  min(8) => !type
  min(createArray()) => !value
  min(createArray(1), 2) => !type
  max(range(3, 4)) => 6
  max(1, json('9007199254740993')) => 9007199254740993
  max(createArray('1')) => !type
  max(json('[1, 2.5]')) => !type
  max(json('[18446744073709551615]')) => !value
  int('12') => 12
  int('-4.9') => -4
  int('-0.2') => 0
  int('+.5e1') => 5
  int('5.') => 5
  int('9007199254740993') => 9007199254740992
  int('-9223372036854775808') => -9223372036854775808
  int('9223372036854775807') => !value
  int(31) => 31
  int('') => !value
  int(' 1') => !value
  int('0x1f') => !value
  int('inf') => !value
  int(json('2.5')) => !type
  int(true) => !type
`;

export const LOGIC = table`
  true() => true
  false() => false
  null() => null
  true(1) => !count
  and(true, true, true()) => true
  and(true, false) => false
  and(true) => !count
  and(false, 1) => !type
  or(false, false, true) => true
  or(false, false) => false
  or(true, div(1, 0)) => !value
  not(false) => true
  not('true') => !type
  bool('TrUe') => true
  bool('false') => false
  bool(-3) => true
  bool(0) => false
  bool('yes') => !value
  bool(true) => !type
  equals('a', 'A') => false
  equals(1, '1') => false
  equals(1, json('1.0')) => false
  equals(json('0.0'), json('-0.0')) => true
  equals(null(), null()) => true
  equals(json('{"a":1,"b":[2]}'), json('{"b":[2],"a":1}')) => true
  equals(createArray(1, 2), createArray(2, 1)) => false
  equals(parameters('tls'), 1) => !type
  less(9, 10) => true
  less('9', '10') => false
  less('～', '😀') => true
  less(1, '2') => !type
  lessOrEquals('b', 'b') => true
  lessOrEquals(json('9007199254740993'), json('9007199254740992')) => false
  greater('a', 'B') => true
  greater(json('1.5'), 1) => !type
  greaterOrEquals(-1, 0) => false
  if(true, 'on', 0) => "on"
  if(false, 'on', json('0.5')) => 0.5
  if(true, 1, div(1, 0)) => !value
  if(true, true, 1) => !type
  if(true, 1, null()) => !type
  if('true', 1, 2) => !type
  coalesce(null(), false, 1) => false
  coalesce(null(), '') => ""
  coalesce(null()) => null
  coalesce() => !count
`;

export const STRINGS = table`
  concat('a', '', 'b') => "ab"
  concat('it''s', '''') => "it's'"
  concat('  padded ', ' ') => "  padded  "
  concat('[', 'true()]') => "[true()]"
  concat(parameters('hosts'), createArray('web1')) => ["web1","web2","web1"]
  concat('only') => !count
  concat('port', 80) => !type
  concat('a', createArray('b')) => !type
  concat(createArray(1), createArray('b')) => !type
  concat('__lambda_x', 'a') => !type
  string('as is') => "as is"
  string(-5) => "-5"
  string(null()) => "null"
  string(false) => "false"
  string(json('1e3')) => "1000.0"
  string(json('[1e16, 0.000001, 0.00001, -0]')) => "[1e+16,1e-6,0.00001,-0.0]"
  string(json('{"z": "é\n", "2": [], "1": {}}')) => "{\"z\":\"é\\n\",\"2\":[],\"1\":{}}"
  join(parameters('hosts'), ', ') => "web1, web2"
  join(json('[1, 2.0, true, "x"]'), '') => "12.0truex"
  join(createArray(), '-') => ""
  join(json('[null]'), '-') => !type
  join(json('[["a"]]'), '-') => !type
  join('ab', '-') => !type
  substring('a😀bc', 1, 2) => "😀b"
  substring('abc', 1) => "bc"
  substring('abc', 3) => ""
  substring('abc', 4) => !value
  substring('abc', 1, 3) => !value
  substring('abc', -1) => !value
  substring('abc', 0, -1) => !value
  substring('abc', json('1.0')) => !type
  startsWith('Server', 'Se') => true
  startsWith('Server', 'se') => false
  endsWith('Server', '') => true
  endsWith('Server', 'ser') => false
  toLower('ÅΟΔΟΣ İ') => "åοδος i̇"
  toUpper('maß ǆ') => "MASS Ǆ"
  toUpper(1) => !type
  trim('  a b ') => "a b"
  trim(json('"\u0085\u00a0\tx\u3000\r\n"')) => "x"
  length(trim(json('"\ufeffx\u200b"'))) => 7
  format('{0}:{1} {0}', 'h', 80) => "h:80 h"
  format('{} {1} {}', 'a', true) => "a true true"
  format('{{{0}}}', 1) => "{1}"
  format('no holes', 1) => "no holes"
  format('{0:x} {0:X} {0:o} {0:b}', 171) => "ab AB 253 10101011"
  format('{:x}', -2) => "fffffffffffffffe"
  format('{0:e} {1:E} {2:e} {3:e}', 4500, -7, 0, 100) => "4.5e3 -7E0 0e0 1e2"
  format('{0:}', 'a') => "a"
  format('{00}', 'a') => "a"
  format('{0:04}', 7) => ?ignored-format "7"
  format('{0:>8.2}', 'abc') => ?ignored-format "abc"
  format('{0:+#x}', 255) => ?ignored-format "ff"
  format('{0:?}', 7) => ~dsc-crash "7"
  format('{0:?}', 'a') => !type
  format('{0:x}', 'a') => !type
  format('{0:D2}', 7) => !value
  format('{0,5}', 7) => !value
  format('{0:*>5}', 7) => !value
  format('{0:1$}', 7, 2) => !value
  format('{name}', 7) => !value
  format('{ 0 }', 7) => !value
  format('a}', 7) => !value
  format('{1}', 7) => !value
  format('{0}') => !count
  format('{0}', null()) => !type
`;

export const ENCODINGS = table`
  base64('gate é') => "Z2F0ZSDDqQ=="
  base64('') => ""
  base64ToString('Z2F0ZSDDqQ==') => "gate é"
  length(base64ToString('77u/YQ==')) => 4
  base64ToString('YQ') => !value
  base64ToString('YR==') => !value
  base64ToString('Y Q==') => !value
  base64ToString('Pz8_') => !value
  base64ToString('/w==') => !value
  dataUri('{}') => "data:application/json;base64,e30="
  dataUriToString(dataUri('round trip')) => "round trip"
  dataUriToString('data:;base64,YQ==') => "a"
  dataUriToString('data:text/plain;base64;charset=UTF8;base64,YQ==') => "a"
  dataUriToString('data:text/plain,a') => !value
  dataUriToString('data:base64,YQ==') => !value
  dataUriToString('data:a;;base64,YQ==') => !value
  dataUriToString('data:a;charset=latin1;base64,YQ==') => !value
  dataUriToString('data:a;charset=utf-8;charset=utf-8;base64,YQ==') => !value
  dataUriToString('DATA:;base64,YQ==') => !value
  uriComponent('a b/é!(*)''~_.-') => "a%20b%2F%C3%A9%21%28%2A%29%27~_.-"
  uriComponentToString('a%20b+%c3%a9') => "a b+é"
  uriComponentToString('100% %zz %4') => "100% %zz %4"
  uriComponentToString('%ff') => !value
  uri('https://example.test/a/b', 'c d') => "https://example.test/a/c%20d"
  uri('HTTPS://Example.test:443/a/b/', '../c?q=1#f') => "https://example.test/a/c?q=1#f"
  uri('https://example.test/a#top', '') => "https://example.test/a#top"
  uri('https://example.test/a', '//other.test') => "https://other.test/"
  uri('https://u^@example.test/x^/', 'a^b%5E?c^') => "https://u%5E@example.test/x^/a^b%5E?c^"
  uri('file:///srv/a/', 'b') => "file:///srv/a/b"
  uri('https://example.test', '///x') => !value
  uri('/relative', 'x') => !value
  uri('mailto:ops', 'x') => !value
  json('{"b": 1, "10": 2, "__proto__": 3, "b": 4}') => {"b":4,"10":2,"__proto__":3}
  json(' [1, 1.0, "x", null] ') => [1,1.0,"x",null]
  string(json('18446744073709551615')) => "18446744073709551615"
  json('"\ud83d\ude00 \\ud800"') => "😀 \\ud800"
  json('"\ud800"') => !value
  json('1e400') => !value
  json('{a: 1}') => !value
  json('[1,]') => !value
  json('') => !value
  uniqueString('') => "aaaaaaaaaaaaa"
  uniqueString('exactly8') => "n2ya5imd4r63w"
  uniqueString('north', 'shop', 'é') => "d6hl32hfgq6bo"
  equals(uniqueString('a', 'b'), uniqueString('a-b')) => true
  uniqueString(1) => !type
`;

export const NETWORKS = table`
  parseCidr('172.16.5.9/20') => {"network":"172.16.0.0","netmask":"255.255.240.0","broadcast":"172.16.15.255","firstUsable":"172.16.0.1","lastUsable":"172.16.15.254","cidr":20}
  parseCidr('2001:DB8:0:0:1::5/64') => {"network":"2001:db8::","netmask":"ffff:ffff:ffff:ffff::","firstUsable":"2001:db8::","lastUsable":"2001:db8::ffff:ffff:ffff:ffff","cidr":64}
  parseCidr('10.0.0.6/31').firstUsable => "10.0.0.7"
  parseCidr('10.0.0.6/32').lastUsable => "10.0.0.6"
  parseCidr('10.0.0.6/0').broadcast => "255.255.255.255"
  parseCidr('10.0.0.6/255.255.254.0').cidr => 23
  parseCidr('10.0.0.6/+08').cidr => 8
  parseCidr('::ffff:10.1.2.3/128').network => "::ffff:10.1.2.3"
  parseCidr('::10.1.2.3/128').network => "::a01:203"
  parseCidr('1:0:2:0:0:3:0:0/128').network => "1:0:2::3:0:0"
  parseCidr('1:0:2:3:4:5:6:7/128').network => "1:0:2:3:4:5:6:7"
  parseCidr('1:2:3:4:5:6:7::/128').network => "1:2:3:4:5:6:7:0"
  parseCidr('::/0').netmask => "::"
  parseCidr('1:2:3:4::5:6:7:8/64') => !value
  parseCidr('10.0.0.6') => !value
  parseCidr('10.0.0.6/33') => !value
  parseCidr('10.0.0.6/255.0.255.0') => !value
  parseCidr('010.0.0.6/8') => !value
  parseCidr('10.1/16') => !value
  parseCidr('10.0.0.256/8') => !value
  parseCidr('10.0.0.0/8/8') => !value
  parseCidr('fe80::1%eth0/64') => !value
  cidrHost('10.2.0.77/24', 0) => "10.2.0.1"
  cidrHost('10.2.0.0/24', 253) => "10.2.0.254"
  cidrHost('10.2.0.0/24', 254) => !value
  cidrHost('10.2.0.0/24', json('4294967297')) => "10.2.0.2"
  cidrHost('10.2.0.0/31', 1) => "10.2.0.1"
  cidrHost('10.2.0.0/31', 2) => !value
  cidrHost('0.0.0.0/0', 5) => "0.0.0.6"
  cidrHost('10.2.0.0', 0) => !value
  cidrHost('10.2.0.0/24', -1) => !value
  cidrHost('fd00::/64', 255) => "fd00::100"
  cidrHost('fd00::/126', 2) => "fd00::3"
  cidrHost('fd00::/126', 3) => !value
  cidrHost('fd00::/127', 0) => "fd00::"
  cidrSubnet('10.8.0.0/16', 20, 3) => "10.8.48.0/20"
  cidrSubnet('10.8.1.1/16', 16, 0) => "10.8.0.0/16"
  cidrSubnet('10.8.0.0/16', 280, 1) => "10.8.1.0/24"
  cidrSubnet('10.8.0.1', 32, 0) => "10.8.0.1/32"
  cidrSubnet('10.8.0.0/16', 8, 0) => !value
  cidrSubnet('10.8.0.0/16', 17, 2) => !value
  cidrSubnet('10.8.0.0/16', 33, 0) => !value
  cidrSubnet('fd00:1::/32', 64, 65537) => "fd00:1:1:1::/64"
  cidrSubnet('fd00:1::/32', 65, 0) => !value
`;
