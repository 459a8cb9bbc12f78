import { execFileSync } from 'node:child_process';
import { describe, expect, test } from '@jest/globals';
import { CATALOGUE, checkShippedInput, firstShipped, shippedType } from '../../src/catalog/catalogue.js';
import { readSnapshot, renderSnapshot } from '../../src/catalog/snapshot.js';
import { parseJson } from '../../src/value/json.js';
import { parseDscVersion } from '../../src/dsc/versions.js';
import { cleanEnv } from '../support/bundle.js';
import { describeWith } from '../support/tools.js';

/** Users have committed files like this one. Never change it. */
const VERSION_1 = `{
  "version": 1,
  "resources": [
    {
      "type": "Acme/Adapted",
      "version": "2026-01-31",
      "kind": "resource",
      "capabilities": [],
      "requireAdapter": "Acme/Adapter"
    },
    {
      "type": "Acme/Disk",
      "version": "1.2.0",
      "kind": "resource",
      "capabilities": [
        "get",
        "delete"
      ],
      "schema": {
        "maximum": 18446744073709551615
      }
    }
  ]
}
`;
const ENTRIES = [
  { type: 'Acme/Adapted', version: '2026-01-31', kind: 'resource', capabilities: [], requireAdapter: 'Acme/Adapter' },
  {
    type: 'Acme/Disk',
    version: '1.2.0',
    kind: 'resource',
    capabilities: ['get', 'delete'],
    schema: { maximum: 2n ** 64n - 1n },
  },
];

describe('the snapshot', () => {
  test('format 1 opens whole', () => {
    const { entries, problems } = readSnapshot(parseJson(VERSION_1));
    expect(problems).toEqual([]);
    expect(entries).toEqual(ENTRIES);
  });

  test('is written in one order, whatever the order of discovery', () => {
    expect(renderSnapshot(ENTRIES.toReversed())).toBe(VERSION_1);
  });

  test('a broken entry is reported where it stands, and nothing is used', () => {
    const broken = readSnapshot(parseJson(VERSION_1.replace('"1.2.0"', '1')));
    expect(broken).toMatchObject({ entries: [], problems: [{ pointer: '/resources/1/version' }] });
  });
});

describe('the catalogue', () => {
  const [v31, v32] = ['3.1', '3.2'].map(parseDscVersion);

  test('tells from which release, and on which OS, a type ships', () => {
    expect(firstShipped('microsoft.windows/service')).toMatchObject({ since: '3.2', os: ['windows'] });
    expect(shippedType('Microsoft.Windows/Service', v31)).toBeUndefined();
    expect(shippedType('Microsoft.WinGet/Package', v31)).toMatchObject({ shippedWith: 'WinGet' });
  });

  test("checks a built-in's input without quoting it", async () => {
    expect(await checkShippedInput('Microsoft/OSInfo', v32, { family: 'BeOS' })).toEqual([
      "'family' must be 'Windows', 'Linux' or 'macOS'.",
    ]);
  });

  test('every resource has a schema, which refuses what is no object', async () => {
    for (const record of CATALOGUE.filter(({ kind }) => kind === 'resource')) {
      expect([record.type, (await record.load()).default('text')]).toEqual([record.type, false]);
    }
  });

  describeWith('dsc')('beside the real dsc', () => {
    const dsc = (...args) => execFileSync('dsc', args, { env: cleanEnv(), encoding: 'utf8' }).trim();

    test('has the kind, capabilities and property names of each shipped type that is installed', async () => {
      const version = parseDscVersion(dsc('--version').split(' ')[1]);
      const listed = dsc('resource', 'list', '-o', 'json')
        .split('\n')
        .map((line) => JSON.parse(line));
      const shipped = listed.filter(({ type }) => firstShipped(type) !== undefined);
      expect(shipped.map(({ type }) => type)).toContain('Microsoft/OSInfo');
      for (const { type, kind, capabilities } of shipped) {
        const record = shippedType(type, version);
        expect([type, record.kind, record.capabilities.toSorted()]).toEqual([type, kind, capabilities.toSorted()]);
        if (kind !== 'resource') continue;
        const { properties } = JSON.parse(dsc('resource', 'schema', '-r', type, '-o', 'json'));
        const input = Object.fromEntries(Object.keys(properties).map((name) => [name, null]));
        expect((await checkShippedInput(type, version, input)).join()).not.toMatch(/is not a key|needs the key/);
      }
    });
  });
});
