import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { command, labOf, op, TYPE } from '../support/resources.js';

const DATED = 'https://raw.githubusercontent.com/PowerShell/DSC/main/schemas/2023/08/bundled/resource/manifest.json';
const returning = (name, state, rest) => op(name, `return ${JSON.stringify(state)}`, rest);
const schemaOf = (properties, rest) => ({ embedded: { type: 'object', properties, ...rest } });

describe('input', () => {
  test('C7 stdin carries compact JSON with 64-bit integers intact', async () => {
    const lab = labOf({});
    await lab.test({ big: 9007199254740993n, text: 'a "b"' });
    expect(lab.calls()[0].stdin).toBe('{"big":9007199254740993,"text":"a \\"b\\""}');
  });

  test('C7 args carry one pair for each property', async () => {
    const lab = labOf({ $schema: DATED, get: command('get', 'return {}', { input: 'args' }) });
    await lab.test({ name: '$(x) & "y"', size: 2, on: true, none: null });
    expect(lab.calls()[0].args).toEqual(['--name', '$(x) & "y"', '--size', '2', '--on', 'true']);
  });

  test('env carries scalars and lists, and refuses anything deeper', async () => {
    const code = 'const { a, b, c, d } = process.env; return { a, b, c, d }';
    const lab = labOf({ get: command('get', code, { input: 'env' }) });
    expect((await lab.test({ a: 1.5, b: false, c: ['x', 2], d: null })).actual).toEqual({
      a: '1.5',
      b: 'false',
      c: 'x,2',
    });
    for (const a of [{}, [true]])
      await expect(lab.test({ a })).rejects.toThrow("environment variables, so 'a' must be");
  });

  test.each([
    [
      '3.2',
      [{ jsonInputArg: '--in' }, { resourceTypeArg: '-t' }, { resourcePathArg: '-p' }],
      ['--in', '{"a":1}', '-t', TYPE],
    ],
    ['3.2', [{ jsonInputArg: '' }], ['', '{"a":1}']],
    ['3.3', [{ resourceVersionArg: '-v' }, { adaptedContentArg: '-c' }], ['-v', '1.0.0']],
  ])('argument objects expand under %s: %j', async (version, args, expanded) => {
    const lab = labOf({ get: command('get', 'return {}', { args }) }, { version });
    await lab.test({ a: 1 });
    expect(lab.calls()).toMatchObject([{ args: expanded, stdin: '' }]);
  });

  test('without input a JSON argument is left out, or empty where it is mandatory', async () => {
    const args = [{ jsonInputArg: '--optional' }, { jsonInputArg: '--needed', mandatory: true }];
    const lab = labOf({ export: command('export', '', { args }) });
    await lab.export(undefined);
    expect(lab.calls()[0].args).toEqual(['--needed', '']);
  });

  test('the environment names the root of the document and the trace level', async () => {
    const lab = labOf({
      get: op('get', 'return { root: process.env.DSC_CONFIG_ROOT, level: process.env.DSC_TRACE_LEVEL }'),
    });
    const configRoot = join(lab.root, 'site');
    expect((await lab.test({}, { configRoot })).actual).toEqual({ root: configRoot, level: 'warn' });
  });

  test.each([
    ['an open schema', {}, '3.2', '{"a":1,"_metadata":{"team":"web"}}'],
    ['a closed schema', { additionalProperties: false }, '3.2', '{"a":1}'],
    ['an earlier release', {}, '3.1', '{"a":1}'],
  ])("an instance's metadata under %s", async (_, rest, version, stdin) => {
    const lab = labOf({ get: returning('get', { a: 1 }), schema: schemaOf({ a: {} }, rest) }, { version });
    expect((await lab.test({ a: 1 }, { metadata: { team: 'web' } })).verdict).toBe('compliant');
    expect(lab.calls()[0].stdin).toBe(stdin);
  });
});

describe('validation', () => {
  const port = { port: { type: 'integer' } };

  test('C2 input that an embedded schema refuses starts nothing', async () => {
    const lab = labOf({ schema: schemaOf(port) });
    await expect(lab.test({ port: 'x' })).rejects.toThrow(/does not accept these properties.*port/);
    expect(lab.names()).toEqual([]);
  });

  test('C2 a schema command runs once, whatever overlaps, and outlives a rescan', async () => {
    const lab = labOf({ schema: { command: command('schema', `return ${JSON.stringify(schemaOf(port).embedded)}`) } });
    await Promise.all([1, 2, 3].map((n) => lab.test({ port: n })));
    lab.resources.rescan();
    await expect(lab.test({ port: 'x' })).rejects.toThrow('does not accept');
    expect(lab.names()).toEqual(['schema', 'get', 'get', 'get']);
  });

  test('C2 a validate command checks each distinct value once, and gives its reason', async () => {
    const validate = op('validate', "return { valid: input.port > 0, reason: 'ports start at 1' }");
    const lab = labOf({ validate, set: op('set', 'return input', { return: 'state' }) });
    await lab.set({ port: 1 });
    expect(lab.names()).toEqual(['validate', 'get', 'set']);
    await expect(lab.test({ port: 0 })).rejects.toThrow('ports start at 1');
  });

  test.each([
    ['3.2', {}, true],
    ['3.1', {}, false],
    ['3.1', { kind: 'resource' }, true],
  ])('C8 under %s with %j, whether returned state is validated: %s', async (version, fields, isValidated) => {
    const lab = labOf({ ...fields, get: returning('get', { port: 'x' }), schema: schemaOf(port) }, { version });
    expect(/returned a state that its own schema refuses/.test(await lab.test({}).catch(String))).toBe(isValidated);
  });

  test('a schema that does not compile is named', async () => {
    const lab = labOf({ schema: { command: command('schema', "return { $ref: '#/nowhere' }") } });
    await expect(lab.test({})).rejects.toThrow("The schema of 'Lab/Thing' cannot be used");
  });

  test('secrets are registered before a failure can quote them', async () => {
    const get = op('get', 'console.error(input.phrase); process.exit(1)');
    const lab = labOf({ get, schema: schemaOf({ phrase: { format: 'password' } }) });
    await expect(lab.test({ phrase: 'open sesame', user: 'ali' })).rejects.toThrow();
    expect([...lab.setup.sensitive.all.keys()]).toEqual(['open sesame']);
    expect(await (await lab.find()).secretProperties(lab.call({}))).toEqual(['phrase']);
  });
});

describe('exit codes, logs and output', () => {
  test("C3 C6 a failure gives the code, its meaning and the resource's own words", async () => {
    const code = `console.error('{"warn":"slow"}\\n{"error":"no disk"}\\nplain text'); process.exit(7)`;
    const lab = labOf({ get: op('get', code), exitCodes: { 7: 'Storage is gone' } });
    await expect(lab.test({})).rejects.toThrow(
      "The get command of 'Lab/Thing' exited with code 7 (Storage is gone). It said: no disk\nplain text",
    );
    expect(lab.messages).toEqual([{ level: 'warning', message: 'slow' }]);
  });

  test('C9 every form of log line is collected, and none fails the call', async () => {
    const lines = [
      { message: 'a', level: 'Error' },
      { message: 'b', level: 'Warning' },
      { message: 'c', level: 'Information' },
      { timestamp: 't', level: 'WARN', fields: { message: 'd' } },
      { info: 'e' },
      { Warning: 'f' },
      { debug: 'dropped' },
      { timestamp: 't', level: 'TRACE', fields: { message: 'dropped' } },
      { other: 'dropped' },
    ];
    const text = JSON.stringify(lines.map((line) => JSON.stringify(line)).join('\r\n'));
    const lab = labOf({ get: op('get', `console.error(${text}); return {}`) });
    expect((await lab.test({})).verdict).toBe('compliant');
    expect(lab.messages.map(({ level, message }) => `${level} ${message}`).join()).toBe(
      'error a,warning b,info c,warning d,info e,warning f',
    );
  });

  test('a flood of lines is thinned, and a long line is left out whole', async () => {
    const code = `for (let n = 0; n < 500; n++) fs.writeSync(2, '{"info":"' + n + '"}\\n'); fs.writeSync(2, 'z'.repeat(9000)); process.exit(1)`;
    const lab = labOf({ get: op('get', code) });
    await expect(lab.test({})).rejects.toThrow(/It said: \(9000 characters left out\)$/);
    expect(lab.messages).toHaveLength(101);
    expect(lab.messages[50].message).toBe('(400 lines left out)');
  });

  test.each([
    ['', /printed nothing, where JSON was expected\.$/],
    ['Usage: thing VERB', /not valid JSON\. It begins 'Usage: thing VERB'\.$/],
    ['{"password": "hush"', /not valid JSON\.$/],
    ['['.repeat(500) + ']'.repeat(500), /nested more than 127 levels/],
  ])('C8 rubbish is refused: case %#', async (text, message) => {
    await expect(labOf({ get: returning('get', text) }).test({})).rejects.toThrow(message);
  });

  test('a state may span lines, with CRLF and a byte-order mark', async () => {
    expect((await labOf({ get: returning('get', '\ufeff{\r\n"a": 1\r\n}\r') }).test({})).actual).toEqual({ a: 1 });
  });

  test('a deprecated resource says so', async () => {
    const lab = labOf({ deprecationMessage: 'Use Lab/Other.' });
    await lab.test({});
    expect(lab.messages).toEqual([{ level: 'warning', message: "'Lab/Thing' is deprecated: Use Lab/Other." }]);
  });
});

describe('verdicts', () => {
  const own = (state) => ({ test: returning('test', state, { return: 'state' }) });
  const withNames = (state, names) => ({
    test: returning('test', `${JSON.stringify(state)}\n${JSON.stringify(names)}`, { return: 'stateAndDiff' }),
  });
  const got = (state) => ({ get: returning('get', state) });
  const set = op('set', '');
  const writeOnly = { set, schema: schemaOf({ seed: { writeOnly: true } }) };
  const hidden = { secureString: 's3' };
  const ignored = new Set(['a']);

  test.each([
    ['C4 a match', got({ a: 'x', more: 1 }), { a: 'x', _note: 1, $id: 2 }, {}, 'compliant', []],
    ['C4 another letter case', got({ a: 'X' }), { a: 'x' }, {}, 'drifted', ['a']],
    ['no properties', got({ a: 1 }), undefined, {}, 'compliant', []],
    ['absent as wanted', got({ _exist: false }), { a: 1, _exist: false }, {}, 'compliant', []],
    ['ignored drift', got({ a: 2, b: 2 }), { a: 1, b: 1 }, { ignored }, 'drifted', ['b']],
    ['a test without return', { ...got({ a: 2 }), test: returning('test', { a: 1 }) }, { a: 1 }, {}, 'drifted', ['a']],
    ['a test that gives only a state', own({ a: 2 }), { a: 1 }, {}, 'drifted', ['a']],
    ['its own yes', own({ a: 2, _inDesiredState: true }), { a: 1 }, {}, 'compliant', []],
    ['its own no', own({ a: 1, _inDesiredState: false }), { a: 1 }, {}, 'drifted', []],
    ['its own no without a state', own({ _inDesiredState: false }), { a: 1 }, {}, 'drifted', []],
    [
      'its own no about an ignored property',
      own({ a: 2, _inDesiredState: false }),
      { a: 1 },
      { ignored },
      'compliant',
      [],
    ],
    ['its own no about something else', own({ a: 1, _inDesiredState: false }), { a: 1 }, { ignored }, 'drifted', []],
    ['a verdict in the output of get', got({ a: 2, _inDesiredState: true }), { a: 1 }, {}, 'drifted', ['a']],
    ['its own names', withNames({ a: 1 }, ['b']), { a: 1 }, {}, 'drifted', ['b']],
    ['its own empty names', withNames({ a: 2 }, []), { a: 1 }, {}, 'compliant', []],
    ['a write-only key', { ...got({}), ...writeOnly }, { seed: 1 }, {}, 'always-runs', [], ['seed']],
    ['a write-only key beside drift', { ...got({}), ...writeOnly }, { seed: 1, a: 1 }, {}, 'drifted', ['a'], ['seed']],
    [
      'a write-only key that its own test judges',
      { ...own({ _inDesiredState: true }), ...writeOnly },
      { seed: 1 },
      {},
      'compliant',
      [],
    ],
    ['_purge', { ...got({}), set }, { _purge: true }, {}, 'always-runs', [], ['_purge']],
    ['a secret that is not returned', { ...got({}), set }, { a: hidden }, {}, 'always-runs', [], ['a']],
    ['a secret that is returned', { ...got({ a: 's3' }), set }, { a: hidden }, {}, 'compliant', []],
    [
      'a bare secret',
      { ...got({ a: '***' }), set },
      { a: 's3' },
      { secureProperties: new Set(['a']) },
      'always-runs',
      [],
      ['a'],
    ],
    ['a secret that nothing could set', got({}), { a: hidden }, {}, 'compliant', [], ['a']],
  ])('%s', async (_, fields, desired, extra, verdict, differing, ...[uncompared = []]) => {
    expect(await labOf(fields).test(desired, extra)).toMatchObject({ verdict, differing, uncompared });
  });

  test.each([
    [own({ _inDesiredState: null }), "'_inDesiredState' that is not true or false"],
    [{ test: returning('test', {}, { return: 'stateAndDiff' }) }, 'no second line'],
    [got({ _metadata: 1 }), "'_metadata' that is not an object"],
  ])('a malformed answer is refused: case %#', async (fields, message) => {
    await expect(labOf(fields).test({})).rejects.toThrow(message);
  });
});

describe('changes', () => {
  const get = op('get', "return fs.existsSync('done') ? { a: 2 } : { a: 1 }");
  const change = (name, result = '', rest) => op(name, `fs.writeFileSync('done', ''); return ${result}`, rest);
  const state = { return: 'state' };

  test.each([
    ['returns its state', { set: change('set', 'input', state) }, ['get', 'set']],
    ['returns nothing', { set: change('set') }, ['get', 'set', 'get']],
    ['names its changes', { set: change('set', `'{"a":2}\\n["a"]'`, { return: 'stateAndDiff' }) }, ['get', 'set']],
    [
      'follows a test with a state',
      { set: change('set', 'input', state), test: returning('test', { a: 1, _inDesiredState: false }, state) },
      ['test', 'set'],
    ],
    [
      'follows a bare verdict',
      { set: change('set', 'input', state), test: returning('test', { _inDesiredState: false }, state) },
      ['test', 'get', 'set'],
    ],
  ])('C3 a set that %s takes no needless call', async (_, fields, names) => {
    const lab = labOf({ get, ...fields });
    expect(await lab.set({ a: 2 })).toEqual({ before: { a: 1 }, after: { a: 2 }, changed: ['a'], restarts: [] });
    expect(lab.names()).toEqual(names);
  });

  test.each([
    [{ set: op('set', ''), delete: op('delete', '') }, 'delete'],
    [{ set: op('set', '', { handlesExist: true }), delete: op('delete', '') }, 'set'],
  ])('_exist: false goes the way that the manifest says: case %#', async (fields, name) => {
    const lab = labOf({ get, ...fields });
    await lab.set({ _exist: false });
    expect(lab.names()).toEqual(['get', name, 'get']);
  });

  test.each([
    [{}, { a: 2 }, 'has no set command'],
    [{ set: op('set', '') }, { _exist: false }, 'cannot remove anything'],
  ])('C5 what cannot be enforced is refused: case %#', async (fields, desired, message) => {
    const lab = labOf({ get, ...fields });
    expect((await lab.find()).whyNotSettable(lab.call(desired))).toContain(message);
    await expect(lab.set(desired)).rejects.toThrow(message);
    expect(lab.names()).toEqual(['get']);
  });

  test('restarts are listed, and a malformed list only warns', async () => {
    const lab = labOf({ set: op('set', 'return { _restartRequired: input.list }', state) });
    const list = [{ system: 'host' }, { service: 'sshd' }, { process: { name: 'shell', id: 4 } }];
    expect((await lab.set({ list })).restarts).toEqual(['system', 'service sshd', 'process shell']);
    expect((await lab.set({ list: [{ what: 1 }] })).restarts).toEqual([]);
    expect(lab.messages).toEqual([{ level: 'warning', message: expect.stringContaining('malformed') }]);
  });

  test('required security contexts follow the operations that would run', async () => {
    const elevated = { requireSecurityContext: 'elevated' };
    const lab = labOf({
      get: op('get', '', { requireSecurityContext: 'current' }),
      set: op('set', '', elevated),
      delete: op('delete', '', { requireSecurityContext: 'restricted', args: [{ whatIfArg: '-w' }] }),
      export: op('export', '', elevated),
    });
    const resource = await lab.find();
    const required = (desired) =>
      ['test', 'whatIf', 'set', 'export'].map((use) => resource.requiredSecurityContext(use, lab.call(desired)));
    expect(required({})).toEqual([undefined, undefined, 'elevated', 'elevated']);
    expect(required({ _exist: false })).toEqual([undefined, 'restricted', 'restricted', 'elevated']);
  });

  describe('what-if', () => {
    const flag = { args: [{ whatIfArg: '--dry' }] };
    const notes = { _metadata: { whatIf: ['would go'] } };

    test.each([
      ['a flag on set', { set: returning('set', { a: 2 }, { ...flag, ...state }) }, { a: 2 }, ['set --dry'], ['a']],
      [
        'an operation',
        { set: op('set', ''), whatIf: returning('whatIf', { a: 2 }, state) },
        { a: 2 },
        ['whatIf '],
        ['a'],
      ],
      [
        'whatIfReturns',
        { set: returning('set', '{}\n["z"]', { ...flag, ...state, whatIfReturns: 'stateAndDiff' }) },
        { a: 2 },
        ['set --dry'],
        ['z'],
      ],
      [
        'a flag on delete',
        { delete: returning('delete', notes, flag) },
        { _exist: false },
        ['delete --dry'],
        ['_exist'],
      ],
      ['a flag without a return', { set: op('set', '', flag) }, { a: 2 }, ['set --dry'], undefined],
      ['no what-if', { set: op('set', '', state), delete: op('delete', '', flag) }, { a: 2 }, [], undefined],
      [
        'none for the delete that would run',
        { set: op('set', '', flag), whatIf: op('whatIf', '', state), delete: op('delete', '') },
        { _exist: false },
        [],
        undefined,
      ],
    ])('with %s', async (_, fields, desired, started, changed) => {
      const lab = labOf({ get, ...fields });
      expect((await lab.whatIf(desired))?.changed).toEqual(changed);
      expect(lab.calls().map(({ name, args }) => `${name} ${args}`)).toEqual(['get ', ...started]);
    });

    test('its notes are shown, and a real change never gets the flag', async () => {
      const lab = labOf({ get, set: returning('set', notes, { ...flag, ...state }) });
      await lab.whatIf({ a: 2 });
      expect(lab.messages).toEqual([{ level: 'info', message: 'would go' }]);
      await lab.set({ a: 2 });
      expect(lab.calls().at(-1)).toMatchObject({ name: 'set', args: [] });
    });
  });
});

describe('export and resolve', () => {
  test('each line is a state, and is validated', async () => {
    const schema = schemaOf({ n: { type: 'integer' } });
    const lab = labOf({ export: op('export', `return '{"n":1}\\n{"n":' + (input.text ?? 2) + '}'`), schema });
    expect((await lab.find()).canExport).toBe(true);
    expect(await lab.export(undefined)).toEqual([{ n: 1 }, { n: 2 }]);
    await expect(lab.export({ text: 'true' })).rejects.toThrow('its own schema refuses');
  });

  test('get stands in for a missing export from 3.2', async () => {
    expect(await labOf({}).export({ a: 1 })).toEqual([{ a: 1 }]);
    await expect(labOf({}, { version: '3.1' }).export({})).rejects.toThrow('has no export command');
  });

  test('the engine filters for a resource that cannot', async () => {
    const states = [
      { name: 'Web-01', parts: [{ id: 'a' }, { id: 'b' }] },
      { name: 'db-01', parts: [] },
      { name: 'web-1', parts: [] },
    ];
    const exporting = returning('export', states.map((state) => JSON.stringify(state)).join('\n'), {
      supportsFiltering: false,
    });
    const lab = labOf({ export: exporting }, { version: '3.3' });
    expect(await lab.export({ name: 'w*-*01', parts: [{ id: 'B' }] })).toEqual([
      { name: 'Web-01', parts: [{ id: 'b' }] },
    ]);
    expect(lab.calls()[0].stdin).toBe('');
  });

  test("export's own schema checks its input", async () => {
    const lab = labOf(
      { export: op('export', '', { schema: schemaOf({}, { required: ['scope'] }) }) },
      { version: '3.3' },
    );
    await expect(lab.export({})).rejects.toThrow('scope');
  });

  test('K5 an importer resolves to a document and its parameters', async () => {
    const resolve = op('resolve', 'return { configuration: { resources: [] }, parameters: { site: input.site } }');
    const lab = labOf({ kind: 'importer', get: undefined, resolve });
    expect(await (await lab.find()).resolve(lab.call({ site: 'a' }))).toEqual({
      configuration: '{"resources":[]}',
      parameters: '{"parameters":{"site":"a"}}',
    });
  });
});

describe('groups that run their members themselves', () => {
  const entry = (name, result) => ({ name, type: 'Lab/Member', result });
  const tested = (a) => ({
    desiredState: { a: 1 },
    actualState: { a },
    inDesiredState: a === 1,
    differingProperties: a === 1 ? [] : ['a'],
  });
  const outline = ({ verdict, differing, members }) =>
    members?.map(({ name, tested }) => [name, outline(tested)]) ?? `${verdict} ${differing}`;

  test.each([
    ['group', { return: 'state' }],
    ['importer', {}],
  ])("K4 a %s's verdict is that of its members, at any depth", async (kind, rest) => {
    const inner = {
      actualState: [entry('deep', tested(2))],
      inDesiredState: false,
      differingProperties: ['resources'],
    };
    const lab = labOf({ kind, test: returning('test', [entry('fine', tested(1)), entry('inner', inner)], rest) });
    const result = await lab.test({ resources: [] });
    expect(result.verdict).toBe('drifted');
    expect(outline(result)).toEqual([
      ['fine', 'compliant '],
      ['inner', [['deep', 'drifted a']]],
    ]);
  });

  test('without a test, members are compared with what the document says of them', async () => {
    const lab = labOf({ kind: 'group', get: returning('get', [entry('one', { actualState: { a: 1 } })]) });
    const body = (a) => ({ resources: [{ name: 'one', type: 'Lab/Member', properties: { a } }] });
    expect((await lab.test(body(1))).verdict).toBe('compliant');
    expect(outline(await lab.test(body(2)))).toEqual([['one', 'drifted a']]);
  });
});
