// ESLint rules for the structure of src. Every import counts, whether it is static, dynamic or of types alone.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import ts from 'typescript';

const TYPE_DECLARATIONS = [
  ts.isInterfaceDeclaration,
  ts.isTypeAliasDeclaration,
  ts.isClassDeclaration,
  ts.isEnumDeclaration,
];
const IMPORTS =
  'ImportDeclaration, ExportAllDeclaration, ExportNamedDeclaration[source], ImportExpression, TSImportType';

/** An editor keeps ESLint running, so the index of src is checked against the disk once it is this old. */
const INDEX_MILLISECONDS = 2000;
const indexes = new Map();

/** The file that a relative import names. Like every path here, it is relative to src and has forward slashes. */
function resolveImport(file, specifier) {
  return posix.join(posix.dirname(file), specifier).replace(/\.js$/, '.ts');
}

/** The files that a file imports, and the names of the types that it declares. */
function describeFile(file, text) {
  const specifiers = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
  const { statements } = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
  const types = statements.filter((statement) => TYPE_DECLARATIONS.some((is) => is(statement)));
  return {
    imports: specifiers.filter((name) => name.startsWith('.')).map((name) => resolveImport(file, name)),
    types: types.map(({ name }) => name?.text),
  };
}

/** Describes every hand-written file of src, by its path. */
function indexOf({ cwd }) {
  const previous = indexes.get(cwd);
  if (previous !== undefined && Date.now() - previous.time < INDEX_MILLISECONDS) return previous.files;
  const files = new Map();
  for (const name of readdirSync(join(cwd, 'src'), { recursive: true })) {
    const file = name.replaceAll(sep, '/');
    if (!file.endsWith('.ts') || file.startsWith('generated/')) continue;
    const path = join(cwd, 'src', name);
    const { mtimeMs } = statSync(path);
    const known = previous?.files.get(file);
    files.set(
      file,
      known?.mtimeMs === mtimeMs ? known : { mtimeMs, ...describeFile(file, readFileSync(path, 'utf8')) },
    );
  }
  indexes.set(cwd, { time: Date.now(), files });
  return files;
}

function fileOf({ cwd, filename }) {
  return relative(join(cwd, 'src'), filename).replaceAll(sep, '/');
}

/** A visitor that calls `check` with each relative import and the file that it names. */
function onImports(context, check) {
  return {
    [IMPORTS](node) {
      const specifier = node.source.value;
      if (specifier?.startsWith('.')) check(node, resolveImport(fileOf(context), specifier));
    },
  };
}

/** The shortest chain of imports that leads from one file to another, or undefined. */
function importChain(files, from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, chain] of chains) {
    if (file === to) return chain;
    for (const next of files.get(file)?.imports ?? []) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return undefined;
}

const importOrder = {
  meta: { schema: [{ type: 'object', required: ['folders', 'entries'] }] },
  create(context) {
    const [{ folders, entries }] = context.options;
    const topOf = (file) => file.split('/')[0];
    const own = topOf(fileOf(context));
    if (!folders.includes(own) && !entries.includes(own)) {
      const message = `Only ${entries.join(' and ')} may be loose in src, and each folder must be listed in eslint.config.js.`;
      return { Program: (node) => context.report({ node, message }) };
    }
    const allowed = entries.includes(own) ? folders : folders.slice(0, folders.indexOf(own) + 1);
    return onImports(context, (node, target) => {
      const other = topOf(target);
      // '..' is outside src, as package.json is.
      if (other === '..' || allowed.includes(other)) return;
      context.report({ node, message: `${own} may import only from the folders before it, and ${other} is not one.` });
    });
  },
};

const noCycle = {
  create(context) {
    const file = fileOf(context);
    const files = indexOf(context);
    return onImports(context, (node, target) => {
      const chain = importChain(files, target, file);
      if (chain !== undefined) context.report({ node, message: `Import cycle: ${[file, ...chain].join(' -> ')}.` });
    });
  },
};

const uniqueTypeNames = {
  create(context) {
    const others = [...indexOf(context)].filter(([file]) => file !== fileOf(context));
    return {
      'TSInterfaceDeclaration, TSTypeAliasDeclaration, ClassDeclaration[id], TSEnumDeclaration'({ id }) {
        const [file] = others.find(([, { types }]) => types.includes(id.name)) ?? [];
        if (file !== undefined)
          context.report({ node: id, message: `The type ${id.name} is also declared in ${file}.` });
      },
    };
  },
};

export default { rules: { 'import-order': importOrder, 'no-cycle': noCycle, 'unique-type-names': uniqueTypeNames } };
