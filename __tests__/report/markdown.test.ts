import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { parse } from 'yaml';
import { buildReport } from '../../src/report/build.js';
import { hasSomethingToSay, renderMarkdown } from '../../src/report/markdown/page.js';
import { finding, gateResult, instance, MACHINE } from '../support/outcome.js';

const LINK_BASE = 'https://git.example/o/r/blob/abc';
const reportOf = (fields) => buildReport(gateResult(fields), 'published');
const markdown = (fields, options) =>
  renderMarkdown(reportOf(fields), { target: 'summary', limit: 1e6, linkBase: LINK_BASE, ...options });
const tokensOf = (text) => new MarkdownIt({ html: true, linkify: true }).parse(text, {});
const fences = (text, language) =>
  tokensOf(text)
    .filter(({ info }) => info === language)
    .map(({ content }) => content);
const drift = (desired, actual, fields) =>
  instance({ desiredState: { content: desired }, actualState: { content: actual }, ...fields });

test('a comment gives the verdict, the machine, what is wrong, what would change and what was not checked', () => {
  const fields = {
    machine: { ...MACHINE, hosted: true },
    findings: [finding({ pointer: '/resources/0/type', message: "Did you mean 'Example/Folder'?" })],
    instances: [
      drift('new', 'old', { preview: 'inferred' }),
      instance({ id: 1, name: 'Login', status: 'always-runs', reason: 'It has no test.', uncompared: ['pin'] }),
      instance({ id: 2, name: 'Service', status: 'blocked', reason: 'It needs elevation.' }),
    ],
    uncheckedTypes: [{ type: 'Acme/Thing', instances: 1 }],
  };
  const options = {
    target: 'comment',
    linkBase: undefined,
    label: 'linux',
    runUrl: 'https://git.example/run',
    commit: '0123456789abcdef',
    notAnnotated: 2,
  };
  expect(markdown(fields, options).replaceAll('`', '´')).toBe(`## ❌ dsc-gate what-if failed · ´linux´

**1 blocked, 1 would change, 1 always runs; 1 error, 1 warning in 1 file**

Ran on ´build-7´ (linux) with the embedded engine · DSC 3.2 · commit ´0123456´ · [full report](https://git.example/run)

> This runner was made for the job, so drift describes a fresh machine and none of yours.

2 findings could not be annotated, since GitHub limits annotations.

### What is wrong

- ❌ ´site.dsc.yaml:3´ · Did you mean ´Example/Folder´? <sub>some-rule</sub>

### What would change

🟡 **´Home page´** would change · _inferred from the test_<br>´Example/File´ · ´site.dsc.yaml:2´

´´´diff
- content: "old"
+ content: "new"
´´´

🟣 **´Login´** always runs<br>´Example/File´ · ´site.dsc.yaml:2´

> It has no test.\\
> Not compared: ´pin´

### What was not checked

- 🟠 **´Service´** blocked · ´Example/File´ · ´site.dsc.yaml:2´ · It needs elevation.
- ´Acme/Thing´ has no known schema, so the properties of 1 instance were not validated.

`);
});

test('placeholders stay whole in a message', () => {
  const message = 'Got {"<parameter a>":"<envvar B>"} twice';
  expect(markdown({ findings: [finding({ message })] })).toContain('Got `{"<parameter a>":"<envvar B>"}` twice');
});

test('a finding links to its line, unless the file is outside the repository', () => {
  const texts = { 'my (web)/a#1.yaml': 'a: 1\nb: 2\n', '../outside.yaml': 'a: 1\n' };
  const text = markdown({ texts, findings: Object.keys(texts).map((file) => finding({ file, pointer: '/b' })) });
  expect(text.match(/https:[^)]*/g)).toEqual([`${LINK_BASE}/my%20%28web%29/a%231.yaml#L2`]);
});

describe('diffs', () => {
  const numbered = (count, word = 'line') => Array.from({ length: count }, (_, i) => `${word} ${i}`);
  const diff = (desired, actual) => fences(markdown({ instances: [drift(desired, actual)] }), 'diff')[0];

  test.each([
    [
      'text, line by line',
      numbered(12).with(6, 'new').join('\n'),
      numbered(12).join('\n'),
      [
        '  content:',
        '    … 4 unchanged lines',
        '    line 4',
        '    line 5',
        '-   line 6',
        '+   new',
        '    line 7',
        '    line 8',
        '    … 3 unchanged lines',
      ],
    ],
    ['text that is not there', 'a\nb\n', undefined, ['  content:', '+   a', '+   b']],
    ['line endings', 'a\nb\n', 'a\r\nb\r\n', ['  content: (differs only in line endings)', '    … 2 unchanged lines']],
    ['a number and its text', 1, '1', ['- content: "1"', '+ content: 1']],
    [
      'objects, whatever the order of their keys',
      { a: 'x'.repeat(60), b: 1 },
      { b: 2, a: 'x'.repeat(60) },
      ['  content:', '    {', `      "a": "${'x'.repeat(60)}"`, '-     "b": 2', '+     "b": 1', '    }'],
    ],
  ])('of %s', (_, desired, actual, lines) => expect(diff(desired, actual)).toBe(`${lines.join('\n')}\n`));

  test('of long texts show some of both sides and count the rest', () => {
    expect(diff(numbered(5000, 'new').join('\n'), numbered(5000, 'new old').join('\n'))).toMatch(
      /- {3}… 4980 more lines\n\+ {3}new 0\n[^]*\+ {3}… 4980 more lines\n$/,
    );
  });

  test('of long lines show where they differ', () => {
    const text = diff(
      `list = ${'x '.repeat(4500)}NEW${' y'.repeat(4500)}`,
      `list = ${'x '.repeat(4500)}OLD${' y'.repeat(4500)}`,
    );
    expect(text).toMatch(/- +…[x ]+OLD[ y]+…\n\+ +…[x ]+NEW[ y]+…/);
    expect(text.length).toBeLessThan(600);
  });
});

test('errors under folders of fixtures bring the exclusion to paste', () => {
  const files = [
    'tests/a/bad.yaml',
    'tests/b.yaml',
    'lib/test/fixtures/x/c.yaml',
    "it's [x]/testdata/d.yaml",
    'latest/e.yaml',
  ];
  const findings = [...files.map((file) => finding({ file })), finding({ file: 'ok/tests/f.yaml', level: 'warning' })];
  expect(parse(fences(markdown({ findings }), 'yaml')[0])).toEqual({
    exclude: ["it's \\[x\\]/testdata/**", 'lib/test/fixtures/**', 'tests/**'],
  });
  expect(markdown({ findings: [finding()] })).not.toContain('exclude');
});

describe('the graph', () => {
  const instances = [
    instance({ id: 0, name: 'Web', status: 'drifted' }),
    drift('a', 'b', { id: 1, parent: 0, name: 'Page' }),
    instance({ id: 2, name: 'Check', dependsOn: [0] }),
  ];

  test('draws groups, dependencies and statuses, in the summary only', () => {
    const [graph] = fences(markdown({ instances }), 'mermaid');
    expect(graph).toMatch(/subgraph n0\["Web ?"\]\n.*\nn1\("<b>Page<\/b><br>would change"\):::drifted\nend/);
    expect(graph).toContain('n0 --> n2\n');
    expect(graph).toMatch(/classDef drifted .*\nclassDef compliant /);
    expect(markdown({ instances }, { target: 'comment' })).not.toContain('mermaid');
    expect(markdown({ instances: [instance()] })).not.toContain('mermaid');
  });

  test('is trimmed to what needs attention and its neighbours', () => {
    const chain = Array.from({ length: 3000 }, (_, id) =>
      instance({ id, dependsOn: id === 0 ? [] : [id - 1], status: id === 2000 ? 'failed' : 'compliant' }),
    );
    const text = markdown({ instances: chain });
    expect(fences(text, 'mermaid')[0]).toContain('n1999 --> n2000\nn2000 --> n2001\n');
    expect(text).toContain('2960 instances not drawn');
  });
});

describe("users' text stays text", () => {
  const pieces = [
    ...[
      '`',
      '```',
      '~~~',
      '|',
      '\\',
      '\n',
      '\r',
      '\n\n',
      ' ',
      "'",
      '"',
      '*',
      '**',
      '_',
      '$',
      '1. ',
      '- ',
      '# ',
      '> ',
      '---',
    ],
    ...[
      '@octocat',
      '#12',
      ' GH-12 ',
      ' deadbeef ',
      'www.evil.example',
      'https://evil.example',
      'a@evil.example',
      ':smile:',
      '&#64;',
    ],
    ...[
      '<img src=x>',
      '</details>',
      '<!--',
      '[a](b)',
      '![a](b)',
      '[a]: b',
      '"]',
      '-->',
      '%%{init}%%',
      'end',
      'word',
      '\x1b',
      '\ud800',
    ],
  ];
  const hostile = fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((parts) => parts.join(''));
  const page = (text) =>
    markdown(
      {
        machine: { ...MACHINE, name: text, os: text },
        findings: [finding({ file: `tests/${text}`, message: text })],
        instances: [
          instance({ id: 0, name: text, status: 'blocked', reason: text, type: text, manifest: text, document: text }),
          instance({
            id: 1,
            name: text,
            dependsOn: [0],
            document: `${text}2`,
            status: 'changed',
            desiredState: { [text]: `${text}\n${text}` },
            actualState: { [text]: text },
            reason: `${text}.`,
            uncompared: [text],
            restarts: [text],
            messages: [{ level: 'warning', message: text }],
          }),
        ],
        outputs: [{ document: text, name: text, value: text }],
        uncheckedTypes: [{ type: text, instances: 1 }],
        notes: [`${text} x`],
      },
      { label: `${text}x` },
    );
  /** Everything but text and code. */
  const structure = (tokens) =>
    tokens
      .flatMap((token) => [token, ...(token.children ?? [])])
      .filter(({ type }) => type !== 'text' && type !== 'code_inline')
      .map(({ type, info, content }) => [type, info, type.startsWith('html') ? content : '']);

  test('it adds no structure, link, mention or markup, and nothing to the graph', () => {
    const expected = structure(tokensOf(page('plain')));
    fc.assert(
      fc.property(hostile, (text) => {
        const rendered = page(text);
        const tokens = tokensOf(rendered);
        expect(structure(tokens)).toEqual(expected);
        const outsideCode = tokens.flatMap(({ children }) => children ?? []).filter(({ type }) => type === 'text');
        expect(outsideCode.map(({ content }) => content).join(' ')).not.toMatch(/[@#$`<[]|GH-12|deadbeef|evil|:smile:/);
        for (const [, label] of fences(rendered, 'mermaid')[0].matchAll(/[([]"(.*)"[)\]]/g)) {
          expect(label.replace(/^<b>(.*)<\/b><br>/, '$1')).toMatch(/^(?:[A-Za-z0-9 ]|#\d+;)*$/);
        }
      }),
      { seed: 5, numRuns: 400 },
    );
  });
});

describe('a page that is too long', () => {
  const report = reportOf({
    findings: Array.from({ length: 60 }, (_, i) =>
      finding({ message: `Fault № ${i} 😀.`, level: i === 59 ? 'error' : 'warning' }),
    ),
    instances: Array.from({ length: 60 }, (_, id) => drift('é\nü', 'ö', { id, dependsOn: [0] })),
    uncheckedTypes: [{ type: 'Acme/Thing', instances: 1 }],
  });
  const cut = (limit) => renderMarkdown(report, { target: 'summary', limit });

  test('keeps to the limit, says that it was cut, and closes all that it opens', () => {
    fc.assert(
      fc.property(fc.integer({ min: 200, max: Buffer.byteLength(cut(1e6)) - 1 }), (limit) => {
        const text = cut(limit);
        expect(Buffer.byteLength(text)).toBeLessThanOrEqual(limit);
        expect(text).toMatch(/^## ❌/);
        expect(tokensOf(text).findLast(({ type }) => type === 'inline').content).toContain('cut to fit');
        expect(text.split('<details>').length).toBe(text.split('</details>').length);
      }),
      { seed: 5, numRuns: 60 },
    );
  });

  test('counts all that it leaves out', () => {
    const [problems] = cut(1500).split('### What would change');
    expect(problems.match(/Fault/g).length + Number(/(\d+) more not shown/.exec(problems)[1])).toBe(60);
  });

  test('keeps errors first and something of every section', () => {
    expect(cut(3000)).toMatch(/What is wrong\n\n.*59[^]*more not shown[^]*```diff[^]*more not shown[^]*Acme\/Thing/);
  });
});

test.each([
  ['a clean validation', {}, false],
  ['a notice', { findings: [finding({ level: 'notice' })] }, false],
  ['a compliant run', { instances: [instance(), instance({ id: 1, status: 'skipped' })] }, false],
  ['a warning', { findings: [finding({ level: 'warning' })] }, true],
  ['a failure', { verdict: 'failed' }, true],
  ['an instance that always runs', { instances: [instance({ status: 'always-runs' })] }, true],
])('whether %s is worth a comment', (_, fields, expected) => {
  expect(hasSomethingToSay(reportOf(fields))).toBe(expected);
});

test('a failed assertion is shown and counted apart from what would change', () => {
  const page = markdown({ instances: [{ ...drift('new', 'old'), failedAssertion: true }] });
  expect(page).toContain('**1 failed assertion;');
  expect(page).toContain('### Failed assertions');
  expect(page).not.toMatch(/would change/i);
});
