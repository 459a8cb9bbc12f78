import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PROJECT } from './bundle.js';

/** Loaded into the server before its own code, so that it can reach no host. */
const OFFLINE = `data:text/javascript,${encodeURIComponent(
  `import net from 'node:net'; net.Socket.prototype.connect = () => { throw new Error('The network is off.'); };`,
)}`;

/** Starts the real yaml-language-server on a folder, and talks to it over stdio as an editor does. */
export async function startLanguageServer(folder, schemas) {
  const script = join(PROJECT, 'node_modules/yaml-language-server/out/server/src/server.js');
  const server = spawn(process.execPath, ['--import', OFFLINE, script, '--stdio'], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const yaml = { schemas, validate: true, completion: true, hover: true };
  const settings = { yaml: { ...yaml, schemaStore: { enable: false }, kubernetesCRDStore: { enable: false } } };
  const waiting = new Map();
  const answerTo = (key) => new Promise((resolve) => waiting.set(key, resolve));
  const send = (message) => {
    const body = JSON.stringify({ jsonrpc: '2.0', ...message });
    server.stdin.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
  };
  let lastId = 0;
  const request = (method, params) => {
    send({ id: ++lastId, method, params });
    return answerTo(lastId);
  };

  const receive = ({ id, method, params, result }) => {
    if (method === undefined) waiting.get(id)(result);
    else if (method === 'textDocument/publishDiagnostics') waiting.get(params.uri)?.(params.diagnostics);
    else if (method === 'workspace/configuration') {
      send({ id, result: params.items.map(({ section }) => settings[section] ?? {}) });
      waiting.get(method)?.();
    } else if (id !== undefined) send({ id, result: null });
  };
  let buffer = Buffer.alloc(0);
  server.stdout.on('data', (chunk) => {
    buffer = Buffer.concat([buffer, chunk]);
    for (;;) {
      const header = /^Content-Length: (\d+)\r\n\r\n/.exec(buffer.toString('latin1', 0, 64));
      const end = header && header[0].length + Number(header[1]);
      if (header === null || buffer.length < end) return;
      receive(JSON.parse(buffer.toString('utf8', header[0].length, end)));
      buffer = buffer.subarray(end);
    }
  });

  const rootUri = pathToFileURL(folder).href;
  const capabilities = { workspace: { configuration: true } };
  await request('initialize', { rootUri, capabilities, workspaceFolders: [{ uri: rootUri, name: 'repository' }] });
  send({ method: 'initialized', params: {} });
  await answerTo('workspace/configuration');

  const open = (path, text) => {
    const uri = pathToFileURL(join(folder, path)).href;
    send({ method: 'textDocument/didOpen', params: { textDocument: { uri, languageId: 'yaml', version: 1, text } } });
    return uri;
  };
  return {
    /** Each problem that the editor would show, as `line: message`. Use a path only once. */
    async problems(path, text) {
      const diagnostics = await answerTo(open(path, text));
      return diagnostics.map(({ range, message }) => `${range.start.line + 1}: ${message}`);
    },
    /** The labels that are offered where the text has `|`. */
    async completions(path, text) {
      const lines = text.slice(0, text.indexOf('|')).split('\n');
      const position = { line: lines.length - 1, character: lines.at(-1).length };
      const textDocument = { uri: open(path, text.replace('|', '')) };
      const { items } = await request('textDocument/completion', { textDocument, position });
      return items.map(({ label }) => label);
    },
    stop: () => server.kill(),
  };
}
