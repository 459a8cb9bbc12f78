import { join } from 'node:path';
import { withLevel } from '../../src/findings/levels.js';
import { evaluateDocument } from '../../src/evaluate/evaluate-document.js';
import { checkDesiredState } from '../../src/rules/documents/check.js';
import { ruleOf } from '../../src/rules/index.js';
import { SensitiveValues } from '../../src/secrets/sensitive.js';
import { locatorOf } from '../../src/syntax/locate.js';
import { RepositorySources } from '../../src/workspace/repository-sources.js';
import { parseDscVersion } from '../../src/dsc/versions.js';
import { makeRepo, SCHEMA } from './repo.js';

export const MAIN = 'main.dsc.yaml';
export const ECHO = 'Microsoft.DSC.Debug/Echo';
export const DATED = 'https://raw.githubusercontent.com/PowerShell/DSC/main/schemas/2024/04/config/document.json';
export const WINGET = 'https://raw.githubusercontent.com/PowerShell/DSC/main/schemas/2023/08/config/document.json';

const WORDS = {
  ECHO,
  GROUP: 'Microsoft.DSC/Group',
  INCLUDE: 'Microsoft.DSC/Include',
  V3: SCHEMA,
  DATED,
  WINGET,
  QUIET: `type: ${ECHO}, properties: { output: x }`,
};

/**
 * YAML from a template: its indentation is removed, the words above are spelt out, `@name` is the id of the Echo of
 * that name, and a first line with the v3 `$schema` is added unless the text starts with `$schema` or `---`.
 */
export function yaml(template) {
  const lines = template.replace(/^\n/, '').trimEnd().split('\n');
  const indent = lines[0].search(/\S/);
  const text = lines.map((line) => line.slice(indent)).join('\n');
  return `${/^(\$schema|---)/.test(text) ? '' : '$schema: V3\n'}${text}\n`
    .replace(/@(\w[\w-]*)/g, `"[resourceId('ECHO', '$1')]"`)
    .replace(/\b(ECHO|GROUP|INCLUDE|V3|DATED|WINGET|QUIET)\b/g, (word) => WORDS[word]);
}

/** Checks the first file. Findings come with their levels and positions. */
export function checkFiles(files, options = {}) {
  const root = options.root ?? makeRepo(files);
  const sources = new RepositorySources(root);
  const sensitive = new SensitiveValues();
  const request = {
    version: parseDscVersion(options.version ?? '3.2'),
    mode: options.mode ?? 'validate',
    parameters: new Map(Object.entries(options.parameters ?? {}).map(([name, value]) => [name, { value }])),
    sources,
    kindOf: (type) => (type === 'Acme/Adapter' ? 'adapter' : undefined),
    sensitive,
  };
  const result = evaluateDocument(sources.read(join(root, Object.keys(files)[0])), request, options.dialect);
  const findings = checkDesiredState(result, request).map((finding) => {
    return {
      ...withLevel(finding, ruleOf(finding.rule).level, {
        mode: options.mode ?? 'validate',
        namedEngine: options.engine,
      }),
      ...locatorOf(sources.get(finding.file)).position(finding),
    };
  });
  return { ...result, findings, sensitive, root, sources };
}

export function check(template, options = {}) {
  return checkFiles({ [MAIN]: yaml(template) }, options);
}

export function filesOf({ text, files = {}, name = MAIN }) {
  return Object.fromEntries(Object.entries({ [name]: text, ...files }).map(([path, body]) => [path, yaml(body)]));
}

/** What comments such as `# error unknown-key: Did you mean` expect on their lines. Several are separated by `;`. */
export function marked(files) {
  return Object.entries(files).flatMap(([file, text]) =>
    text.split('\n').flatMap((content, index) =>
      Array.from(
        content.matchAll(/[#;] (error|warning|notice) ([a-z-]+)(?:: ([^;]+))?/g),
        ([, level, rule, words]) => ({
          key: `${file}:${index + 1} ${level} ${rule}`,
          words: words ?? '',
        }),
      ),
    ),
  );
}
