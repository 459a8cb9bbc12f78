// The documents and resources that the benchmarks work on, as maps from file name to text.
const SCHEMA = 'https://aka.ms/dsc/schemas/v3/bundled/config/document.json';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const indent = (text, width) => text.replace(/^(?=.)/gm, ' '.repeat(width));
const documentOf = (instances, head = '') => `$schema: ${SCHEMA}\n${head}resources:\n${instances.join('')}`;

const TYPES = [
  'Microsoft.Windows/Registry',
  'Microsoft.DSC.Debug/Echo',
  'Microsoft.DSC.Transitional/RunCommandOnSet',
  'Contoso.Web/Site',
];
const PROPERTIES = [
  (n) =>
    `keyPath: HKLM\\Software\\Contoso\\Team${n}\nvalueName: Setting${n}\nvalueData:\n  String: "[parameters('stage')]"\n`,
  (n) => `output: "[concat('item ${n} on ', parameters('stage'))]"\n`,
  (n) => `executable: pwsh\narguments:\n- -NoProfile\n- -Command\n- Install-Tool -Name tool${n} -Scope AllUsers\n`,
  (n) =>
    `siteName: site${n}\nport: ${1024 + (n % 60000)}\nenabled: true\nbindings:\n- protocol: https\n  host: site${n}.example.com\n`,
];
const PARAMETERS = 'parameters:\n  stage:\n    type: string\n    defaultValue: production\n';

/** Four types in turn, three of them with a schema. Half of the instances hold an expression; all but the first a dependency. */
export function mixedDocument(count, { seed = 0, dependencies = 1 } = {}) {
  const name = (index) => `Item ${seed} ${index}`;
  const instances = times(count, (index) => {
    const targets = times(Math.min(index, dependencies), (back) => index - back - 1);
    const ids = targets.map((target) => `  - "[resourceId('${TYPES[target % 4]}', '${name(target)}')]"\n`);
    const properties = indent(PROPERTIES[index % 4](seed * count + index), 4);
    return `- name: ${name(index)}\n  type: ${TYPES[index % 4]}\n  properties:\n${properties}${ids.length > 0 ? '  dependsOn:\n' : ''}${ids.join('')}`;
  });
  return documentOf(instances, PARAMETERS);
}

export function mixedDocuments(files, instances) {
  return Object.fromEntries(
    times(files, (seed) => [`configs/site${seed}.dsc.yaml`, mixedDocument(instances, { seed })]),
  );
}

/** Every instance but the first depends on one that is not there. */
export function brokenDocument(count) {
  return mixedDocument(count).replaceAll("', 'Item", "', 'Itme");
}

function group(name, members) {
  return `- name: ${name}\n  type: Microsoft.DSC/Group\n  properties:\n${indent(documentOf(members), 4)}`;
}

export function nestedGroups(count) {
  const echo = '- name: Echo\n  type: Microsoft.DSC.Debug/Echo\n  properties:\n    output: text\n';
  return documentOf(times(count, (index) => group(`Outer ${index}`, [group('Middle', [group('Inner', [echo])])])));
}

const STATE_SCHEMA = {
  $schema: 'https://json-schema.org/draft/2020-12/schema',
  type: 'object',
  required: ['name'],
  properties: { name: { type: 'string' }, value: { type: 'string' } },
};

/** Each keeps an instance's value in a file of the folder `state`. The shell one only echoes its input. */
const RESOURCES = {
  node: {
    command: (verb) => ({ executable: 'node', args: ['item.cjs', verb] }),
    files: {
      'item.cjs': `const fs = require('node:fs');
if (process.argv[2] === 'schema') console.log(${JSON.stringify(JSON.stringify(STATE_SCHEMA))});
else {
  const { name, value } = JSON.parse(fs.readFileSync(0, 'utf8'));
  const file = 'state/' + name;
  if (process.argv[2] === 'set') fs.writeFileSync(file, value);
  console.log(JSON.stringify({ name, value: fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : 'default' }));
}`,
    },
  },
  powershell: {
    command: (verb) => ({ executable: 'pwsh', args: ['-NoProfile', '-NonInteractive', '-File', 'item.ps1', verb] }),
    files: {
      'item.ps1': `param($Verb)
if ($Verb -eq 'schema') { '${JSON.stringify(STATE_SCHEMA)}'; exit }
$desired = [Console]::In.ReadToEnd() | ConvertFrom-Json
$file = "$PSScriptRoot/state/$($desired.name)"
if ($Verb -eq 'set') { [IO.File]::WriteAllText($file, $desired.value) }
$value = if ([IO.File]::Exists($file)) { [IO.File]::ReadAllText($file) } else { 'default' }
@{ name = $desired.name; value = $value } | ConvertTo-Json -Compress`,
    },
  },
  shell: { command: () => ({ executable: 'sh', args: ['-c', 'cat'] }), files: {} },
};

export function runnable(language, { instances, groups, schemaCommand, drifted }) {
  const { command, files } = RESOURCES[language];
  const manifest = {
    $schema: 'https://aka.ms/dsc/schemas/v3/bundled/resource/manifest.json',
    type: 'Bench/Item',
    version: '1.0.0',
    get: { ...command('get'), input: 'stdin' },
    set: { ...command('set'), input: 'stdin', return: 'state' },
    schema: schemaCommand ? { command: command('schema') } : { embedded: STATE_SCHEMA },
  };
  const item = (id) =>
    `- name: Item ${id}\n  type: Bench/Item\n  properties:\n    name: item${id}\n    value: ${drifted ? 'wanted' : 'default'}\n`;
  const members = (outer) => times(instances, (index) => item(outer * instances + index));
  const document = documentOf(groups ? times(groups, (outer) => group(`Group ${outer}`, members(outer))) : members(0));
  const resource = Object.entries({ ...files, 'item.dsc.resource.json': JSON.stringify(manifest) });
  return {
    'run.dsc.yaml': document,
    ...Object.fromEntries(resource.map(([name, text]) => [`resource/${name}`, text])),
  };
}
