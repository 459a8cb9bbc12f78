import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { nearest } from '../../../src/base/suggest.js';
import { cleanEnv } from '../../support/bundle.js';
import { check, MAIN } from '../../support/documents.js';
import { describeWith } from '../../support/tools.js';

const echo = (output) => `resources:\n- { name: a, type: ECHO, properties: { output: ${output} } }`;
const OUTER = 'parameters: { p: { type: string, defaultValue: x } }\n';
const INNER = `{ name: a, type: ECHO, properties: { output: "[parameters('p')]" } }`;
const SECURE = `parameters: { p: { type: secureString, defaultValue: "[envvar('PATH')]" } }\n`;

/** What is wrong, words of its one finding, and the document that following them gives. */
// prettier-ignore
const ADVICE = [
  [
    `${OUTER}resources:\n- { name: g, type: GROUP, properties: { $schema: V3, resources: [${INNER}] } }`,
    "'Microsoft.DSC/Include', which takes values in its parametersContent",
    `${OUTER}resources:
- name: g
  type: INCLUDE
  properties:
    parametersContent: "[string(createObject('parameters', createObject('p', parameters('p'))))]"
    configurationContent: |
      $schema: V3
      parameters: { p: { type: string } }
      resources: [${INNER}]`,
  ],
  [echo('"cd ${WinGetConfigRoot}\\nls"'), '${env:DSC_CONFIG_ROOT}', echo('"cd ${env:DSC_CONFIG_ROOT}\\nls"')],
  [echo('"${WinGetConfigRoot}/file"'), `"[concat(envvar('DSC_CONFIG_ROOT'), '/file')]"`, echo(`"[concat(envvar('DSC_CONFIG_ROOT'), '/file')]"`)],
  [echo('"${WinGetConfigRoot}"'), `"[envvar('DSC_CONFIG_ROOT')]"`, echo(`"[envvar('DSC_CONFIG_ROOT')]"`)],
  [echo('""'), `"[concat('', '')]"`, echo(`"[concat('', '')]"`)],
  [echo('["[true()]"]'), 'to json()', echo(`"[json(format('[{0}]', string(true())))]"`)],
  [echo('"[createArray(true, false)]"'), "json('[true, false]')", echo(`"[json('[true, false]')]"`)],
  [echo('"[equals(true, true)]"'), 'So is argument 2', echo('"[equals(string(true), string(true))]"')],
  [echo('"[context().os.famly]"'), "Did you mean 'family'?", echo('"[context().os.family]"')],
  [SECURE + echo(`"[concat('a', parameters('p'))]"`), "tryGet(…, 'secureString')", SECURE + echo(`"[concat('a', tryGet(parameters('p'), 'secureString'))]"`)],
  [
    `resources:\n- { name: 'Web\\temp', QUIET }\n- { name: b, QUIET, dependsOn: ['[Echo]Web\\temp'] }`,
    `'Web\\\\temp')]"`,
    `resources:\n- { name: 'Web\\temp', QUIET }\n- { name: b, QUIET, dependsOn: ["[resourceId('ECHO', 'Web\\\\temp')]"] }`,
  ],
];

test.each(ADVICE)('advice %# gives a document without findings', (wrong, words, followed) => {
  expect(check(wrong).findings.map(({ message }) => message)).toEqual([expect.stringContaining(words)]);
  expect(check(followed).findings).toEqual([]);
});

test('advice says when its function needs a later release', () => {
  const text = `variables: { v: { a: "[concat('a', 'b')]" } }\n${echo(`"[variables('v')]"`)}`;
  expect(check(text, { version: '3.1' }).findings[0].message).toContain('createObject() needs DSC 3.2');
  expect(check(text).findings[0].message).not.toContain('needs DSC');
});

describeWith('dsc')('the real dsc', () => {
  test.each(ADVICE)(
    'runs the result of advice %#',
    (_wrong, _words, followed) => {
      const options = { cwd: check(followed).root, env: cleanEnv(), encoding: 'utf8' };
      const { status, stderr } = spawnSync('dsc', ['config', 'test', '--file', MAIN], options);
      expect({ status, stderr }).toEqual({ status: 0, stderr });
    },
    60_000,
  );
});

const pairs = (text) => text.split(/\s+/).map((pair) => pair.split('/'));

test.each(
  pairs(`started/stopped Enabled/Disabled install/uninstall include/exclude inbound/outbound minLength/maxLength
    getScript/setScript isEnabled/isDisabled autoStarted/autoStopped noRestart/restart sync/async present/absent
    TLS1.2/TLS1.3 web1/web2 DWord/QWord encrypt/decrypt import/export internal/external`),
)('%s is no typo of %s', (a, b) => {
  expect([nearest(a, [b]), nearest(b, [a])]).toEqual([undefined, undefined]);
});

test.each(
  pairs(`stoped/stopped Silent/silent dependOn/dependsOn depends_on/dependsOn depends/dependsOn porperties/properties
    exist/_exist schema/$schema keypth/keyPath enable/enabled prt/port rseources/resources paramtrs/parameters
    dafaultValue/defaultValue`),
)('%s is a typo of %s', (typo, meant) => {
  expect(nearest(typo, [meant])).toBe(meant);
});
