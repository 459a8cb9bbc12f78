import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { DesiredText, withoutLines } from '../../src/report/redaction/machine-lines.js';
import { redactText } from '../../src/secrets/redact.js';
import { sensitiveOf } from '../support/outcome.js';

const hide = (text) => redactText(text, sensitiveOf(), 'log');

test.each([
  'amqp://app:§@queue:5672/',
  'redis://:§@cache',
  'https:\\/\\/app:§@host',
  'https://§@git.example/r',
  'https://blob.example/c?sv=1&sig=§&se=2',
  'https://api.example/?access_token=§&page=2',
  'Server=db;Pwd=§;Encrypt=yes',
  'a=1\nexport DB_PASS=§\nb=2',
  "$password = '§'",
  '{"user":"kim","clientSecret":"§"}',
  '{\\"token\\":\\"§\\"}',
  'login:\n  password: §\n  user: kim',
  'refused password: § for kim',
  'ran tool --api-key § --verbose',
  '<add key="MailPassword" value="§" />',
  '- name: DB_PASSWORD\n  value: §\n- name: x',
  'bind 127.0.0.1\nrequirepass §\n',
  '<password>§</password>',
  'sent Authorization: Basic § twice',
  'jdbc:oracle:thin:hr/§@orders:1521/x',
  'sqlplus -s hr/§@orders',
  'shop:§@tcp(orders:3306)/shop',
  'shop:§@unix(/run/mysql.sock)/shop',
  'shop:§@orders.example:5432/shop',
  'curl -fsSu kim:§ https://example.com',
  "curl --user 'kim:§' https://example.com",
  'MAPS_KEY=§',
  'SMB_PASS_STAGING=§',
  'PASSWORD_OF_ORDERS=§',
  '{"ParameterKey":"MailPassword","ParameterValue":"§"}',
])('a secret is found in %j', (form) => {
  expect(hide(form.replace('§', 'Walrus-19x'))).toBe(form.replace('§', '<secret>'));
});

test.each(['p@ss', 'a/b', "it's", '#1?', '1234', '80/ab', '12#ab'])('the password %j is found in a URL', (password) => {
  expect(hide(`at https://app:${password}@host/x`)).toBe('at https://app:<secret>@host/x');
});

test.each(['aB3x', 'WalrusTusk', 'qwertzuiopasd'])('the token %j is found in the place of a user', (token) => {
  expect(hide(`https://${token}@host/x`)).toBe('https://<secret>@host/x');
});

test.each([
  'passwd: files systemd\npassword required pam_unix.so sha512',
  'proxy_pass http://site:81;\nfastcgi_pass php81:9000;\nmax_tokens=4096',
  'docker run -u 1000:1000 app:v1@sha256:12ab -out:x -Quiet:$true',
  'jdbc:oracle:thin:@orders:1521:x mailto:kim@example.com http://localhost:4873/left@next',
  'PUBLIC_KEY=AAAAC3Nz9aC1lZDI1\nsecretName: tls-2031-a\nSSL_KEY=/etc/ssl/site.key',
  'https://registry.example:8443/@scope/name',
  'ssh://git@git.example/r and https://team@dev.example/r',
  'PasswordAuthentication yes\ntokenLifetime: 30\nuse_token = false\npasswordFile=/etc/app',
  "password: [parameters('phrase')]\ntoken=${TOKEN}",
  'The secret: nothing has that name. Pass --token to comment.',
])('nothing is found in %j', (text) => expect(hide(text)).toBe(text));

function published(actual, desired) {
  return withoutLines(actual, new DesiredText(desired).privateLines(actual, []));
}

test.each([
  ['port = 80', 'port=8080', true],
  ['  "port": 80,', '"port": 81', true],
  ['server_name old.example www.old.example;', 'server_name new.example;', true],
  ['<add key="Tier" value="a" />', '<add key="Tier" value="b" />', true],
  ['ssl_key = /etc/ssl/old.key', 'ssl_key = /etc/ssl/new.key', true],
  ['<add key="Other" value="a" />', '<add key="Tier" value="b" />', false],
  ['MAPS_KEY=walrus', 'MAPS_KEY=', false],
  ['requirepass walrus', 'requirepass x', false],
  ['id = q7Zk2Lm9Xw4Rt8Vb3Nc6Hj1P', 'id = 1', false],
  ['machine a password walrus', 'machine b', false],
  ['db:5432:app:kim:walrus', 'db:5432:app:lee:x', false],
  ['The door opens to a knock and a whistle', 'The site', false],
])('the line %j beside %j', (line, desired, isShown) => {
  expect(published(line, desired)).toBe(isShown ? line : '<1 line that only the machine has>');
});

test('every line is either shown or counted', () => {
  const lines = fc.array(fc.constantFrom('a=1', 'a=2', 'b=1', 'word', '', 'token=x9'));
  fc.assert(
    fc.property(lines, lines, (actual, desired) => {
      const counts = published(actual.join('\n'), desired.join('\n'))
        .split('\n')
        .map((line) => Number(/^<(\d+) line/.exec(line)?.[1] ?? 1));
      expect(counts.reduce((sum, each) => sum + each)).toBe(Math.max(1, actual.length));
    }),
    { seed: 3 },
  );
});
