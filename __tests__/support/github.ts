import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterEach, expect } from '@jest/globals';
import { Ajv } from 'ajv';
import { HEAD_SHA, REPOSITORY, TOKEN } from './action.js';

const string = (maxLength) => ({ type: 'string', minLength: 1, maxLength });
const position = { type: 'integer', minimum: 1 };
const object = (required, properties) => ({ type: 'object', required, properties, additionalProperties: false });
const ANNOTATION = object(['path', 'start_line', 'end_line', 'annotation_level', 'message'], {
  path: { type: 'string', pattern: '^[^/\\\\][^\\\\]*$' },
  start_line: position,
  end_line: { type: 'integer', minimum: { $data: '1/start_line' } },
  start_column: position,
  end_column: position,
  annotation_level: { enum: ['notice', 'warning', 'failure'] },
  title: string(255),
  message: string(65_536),
});
const OUTPUT = object(['title', 'summary'], {
  title: string(255),
  summary: string(65_535),
  annotations: { type: 'array', maxItems: 50, items: ANNOTATION },
});
const ajv = new Ajv({ $data: true });
const SHAPES = {
  comment: ajv.compile(object(['body'], { body: string(65_536) })),
  issue: ajv.compile(object(['title', 'body'], { title: string(256), body: string(65_536) })),
  issueEdit: ajv.compile(
    object([], {
      body: string(65_536),
      state: { enum: ['open', 'closed'] },
      state_reason: { enum: ['completed', 'not_planned', 'reopened'] },
    }),
  ),
  review: ajv.compile(
    object(['commit_id', 'event', 'body', 'comments'], {
      commit_id: { type: 'string', pattern: '^[0-9a-f]{40}$' },
      event: { const: 'COMMENT' },
      body: string(65_536),
      comments: {
        type: 'array',
        items: object(['path', 'body', 'line'], {
          path: string(4096),
          body: string(65_536),
          line: position,
          side: { const: 'RIGHT' },
          start_line: { ...position, exclusiveMaximum: { $data: '1/line' } },
          start_side: { const: 'RIGHT' },
        }),
      },
    }),
  ),
  update: ajv.compile(object([], { output: OUTPUT })),
  create: ajv.compile(
    object(['name', 'head_sha'], {
      name: string(255),
      head_sha: { type: 'string', pattern: '^[0-9a-f]{40}$' },
      external_id: string(255),
      status: { enum: ['queued', 'in_progress', 'completed'] },
      conclusion: { enum: ['success', 'failure', 'neutral'] },
      output: OUTPUT,
    }),
  ),
};

function breachOf(shape, body) {
  if (!SHAPES[shape](body)) return ajv.errorsText(SHAPES[shape].errors);
  for (const one of body.output?.annotations ?? []) {
    if (one.start_line !== one.end_line && (one.start_column ?? one.end_column)) return 'columns on several lines';
    if (Buffer.byteLength(one.message) > 65_536) return 'a message over 64 KB';
  }
}

const running = [];
afterEach(() => {
  const ended = running.splice(0);
  for (const { server } of ended) server.close().closeAllConnections();
  expect(ended.flatMap(({ github }) => github.breaches)).toEqual([]);
});

/**
 * A GitHub on loopback, for one test, with pull request 7. A request that breaks a documented shape or limit gets 422
 * and fails the test. Its state, which `settings` may preset, is the object returned.
 *
 * `faults` are `{ on: RegExp for "METHOD /path", times, after, status, headers, body, hang, cut, lands }`. The first
 * `after` matches are spared, and with `lands` the request takes effect all the same.
 */
export async function startGithub(settings = {}) {
  const github = {
    prefix: '',
    permissions: { contents: 'read', 'pull-requests': 'write', checks: 'write' },
    login: 'github-actions[bot]',
    head: HEAD_SHA,
    /** Entries of the pull request's or the comparison's list, or just their names. */
    files: [],
    comparison: 'ahead',
    /** Files as the head commit has them. */
    contents: {},
    comments: [],
    issues: [],
    checkRuns: [],
    reviews: [],
    reviewComments: [],
    faults: [],
    /** Gives more routes for a request's query, which beat the usual ones. */
    routes: () => [],
    /** `{ line: "METHOD /path", query, body }` */
    requests: [],
    breaches: [],
    ...settings,
  };
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, github.url);
    const raw = await text(request);
    const line = `${request.method} ${url.pathname}`;
    const call = { line, query: Object.fromEntries(url.searchParams), body: raw === '' ? undefined : JSON.parse(raw) };
    github.requests.push(call);
    const fault = github.faults.find((one) => one.on.test(line) && !(one.after-- > 0) && !(one.times-- <= 0));
    const authorised = request.headers.authorization === `token ${TOKEN}`;
    const real = fault && !fault.lands ? {} : authorised ? answer(github, call) : refusal(401, 'Bad credentials');
    if (fault?.hang) return;
    const { status = 200, headers, body = { message: 'Something went wrong' } } = fault ?? real;
    response.writeHead(status, { 'content-type': 'application/json; charset=utf-8', ...headers });
    if (fault?.cut) response.write('[{"id":', () => response.destroy());
    else response.end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  github.url = `http://127.0.0.1:${server.address().port}${github.prefix}`;
  running.push({ server, github });
  return github;
}

const refusal = (status, message, headers) => ({ status, headers, body: { message } });
const NOT_FOUND = refusal(404, 'Not Found');
const FORBIDDEN = refusal(403, 'Resource not accessible by integration');

function answer(github, { line, query, body }) {
  const [method, path] = line.split(' ');
  const isApp = github.login.endsWith('[bot]');
  if (line === `GET ${github.prefix}/user`) return isApp ? FORBIDDEN : { body: { login: github.login } };
  if (line === `POST ${github.prefix.replace('/v3', '')}/graphql`) {
    return { body: { data: { viewer: { login: github.login } } } };
  }
  const base = `${github.prefix}/repos/${REPOSITORY.full_name}/`;
  const wanted = path.startsWith(base) ? `${method} ${path.slice(base.length)}` : '';
  for (const [pattern, scope, handle, shape] of routesOf(github, query, body)) {
    const match = pattern.exec(wanted);
    if (!match) continue;
    const granted = github.permissions[scope];
    if (granted === undefined || (method !== 'GET' && granted !== 'write')) return FORBIDDEN;
    const breach = Number(query.per_page) > 100 ? 'per_page over 100' : shape && breachOf(shape, body);
    if (!breach) return handle(match[1]) ?? NOT_FOUND;
    github.breaches.push(`${line}: ${breach}`);
    return refusal(422, breach);
  }
  github.breaches.push(`${line}: no such route`);
  return NOT_FOUND;
}

function routesOf(github, query, body) {
  const { comments, issues, checkRuns, contents } = github;
  const page = (items) => {
    const [size, number] = [Number(query.per_page ?? 30), Number(query.page ?? 1)];
    const headers = size * number < items.length ? { link: `<${github.url}/next>; rel="next"` } : {};
    return { headers, body: items.slice(size * (number - 1), size * number) };
  };
  const blobId = (content) =>
    createHash('sha1')
      .update(`blob ${Buffer.byteLength(content)}\0${content}`)
      .digest('hex');
  const files = () =>
    github.files.map((file) => {
      return typeof file === 'string'
        ? { filename: file, status: 'modified', sha: blobId(contents[file] ?? '') }
        : file;
    });
  const shown = (run) => ({ ...run, output: { annotations_count: run.annotations.length } });
  const withRun = (act) => (id) => {
    const run = checkRuns.find((one) => one.id === Number(id));
    return run && (act(run), { body: shown(run) });
  };
  const addComment = () => {
    comments.push({ id: 1000 + github.requests.length, body: body.body, user: { login: github.login } });
    return { status: 201, body: comments.at(-1) };
  };
  // As on GitHub, write access is enough to edit anyone's comment.
  const editComment = (id) => {
    const comment = comments.find((one) => one.id === Number(id));
    return comment && { body: Object.assign(comment, body) };
  };
  const addIssue = () => {
    issues.push({ ...body, number: 100 + issues.length, state: 'open', user: { login: github.login } });
    return { status: 201, body: issues.at(-1) };
  };
  const editIssue = (number) => {
    const issue = issues.find((one) => one.number === Number(number));
    return issue && { body: Object.assign(issue, body) };
  };
  const deleteComment = (id) => {
    const index = comments.findIndex((one) => one.id === Number(id));
    return index < 0 ? undefined : { status: 204, body: comments.splice(index, 1) };
  };
  const addReview = () => {
    const id = 100 * github.reviews.push(body);
    github.reviewComments.push(
      ...body.comments.map((one, index) => ({ ...one, id: id + index, user: { login: github.login } })),
    );
    return { body: { id } };
  };
  const deleteReviewComment = (id) => {
    const index = github.reviewComments.findIndex((one) => one.id === Number(id));
    return index < 0 ? undefined : { status: 204, body: github.reviewComments.splice(index, 1) };
  };
  const addRun = () => {
    checkRuns.push({ ...body, id: 1 + checkRuns.length, annotations: [...body.output.annotations] });
    return { status: 201, body: shown(checkRuns.at(-1)) };
  };
  const listRuns = (sha) => {
    const runs = checkRuns.filter((run) => run.head_sha === sha && run.name === query.check_name);
    return { body: { check_runs: runs.map(shown) } };
  };
  const content = (path) => {
    const found = query.ref === github.head ? contents[decodeURIComponent(path)] : undefined;
    return found && { body: { encoding: 'base64', content: Buffer.from(found).toString('base64') } };
  };
  const compare = () => ({ body: { status: github.comparison, files: files().slice(0, 300) } });
  return [
    ...github.routes(query),
    [/^DELETE issues\/comments\/(\d+)$/, 'pull-requests', deleteComment],
    [/^GET git\/commits\/\w{40}$/, 'contents', () => ({ body: { parents: [] } })],
    [/^GET issues\/7\/comments$/, 'pull-requests', () => page(comments)],
    [/^POST issues\/7\/comments$/, 'pull-requests', addComment, 'comment'],
    [/^PATCH issues\/comments\/(\d+)$/, 'pull-requests', editComment, 'comment'],
    [/^GET issues$/, 'issues', () => page(issues.filter(({ state }) => state === query.state).reverse())],
    [/^POST issues$/, 'issues', addIssue, 'issue'],
    [/^PATCH issues\/(\d+)$/, 'issues', editIssue, 'issueEdit'],
    [/^GET pulls\/7$/, 'pull-requests', () => ({ body: { head: { sha: github.head } } })],
    [/^GET pulls\/7\/comments$/, 'pull-requests', () => page(github.reviewComments)],
    [/^POST pulls\/7\/reviews$/, 'pull-requests', addReview, 'review'],
    [/^DELETE pulls\/comments\/(\d+)$/, 'pull-requests', deleteReviewComment],
    [/^GET pulls\/7\/files$/, 'pull-requests', () => page(files().slice(0, 3000))],
    [/^GET compare\/\w{40}\.\.\.\w{40}$/, 'contents', compare],
    [/^GET contents\/(.+)$/, 'contents', content],
    [/^POST check-runs$/, 'checks', addRun, 'create'],
    [
      /^PATCH check-runs\/(\d+)$/,
      'checks',
      withRun((run) => run.annotations.push(...body.output.annotations)),
      'update',
    ],
    [/^GET check-runs\/(\d+)$/, 'checks', withRun(() => {})],
    [/^GET commits\/(\w{40})\/check-runs$/, 'checks', listRuns],
  ];
}
