import { cli, report } from '../support/bundle.js';
import { after, doc, filesOf, group, GROUP, item, reference } from '../support/embedded.js';
import { makeRepo } from '../support/repo.js';
import { makeStore } from '../support/store.js';

const DOCUMENT = doc([
  item('first'),
  group('base', [item('b1'), item('b2')], after('first')),
  item('unrelated', { failsOn: 'get' }),
  group(
    'web',
    [item('source'), item('page', { value: reference('source', '.value') }), item('other')],
    after('base', GROUP),
  ),
  item('dependent', {}, after('web', GROUP)),
  item('alone'),
]);

test('only takes the named instances with all that they depend on, and the report says so', () => {
  const store = makeStore();
  const args = ['apply', 'doc1.json', '--engine', 'embedded', '--only', 'page', '--only', 'alone'];
  const applied = report(makeRepo(filesOf(DOCUMENT)), args, store.env);
  expect(store.changes()).toEqual(['set first', 'set b1', 'set b2', 'set source', 'set page', 'set alone']);
  expect(applied).toMatchObject({ status: 0, partial: true, notes: [expect.stringContaining('partial')] });
  const skipped = applied.instances.filter(({ status }) => status === 'skipped');
  expect(skipped.map(({ name }) => name)).toEqual(['unrelated', 'other', 'dependent']);
});

test('a name that no instance has is an error, and nothing is run', () => {
  const store = makeStore();
  const args = ['apply', 'doc1.json', '--engine', 'embedded', '--only', 'first', '--only', 'pagee'];
  const { status, stderr } = cli(makeRepo(filesOf(DOCUMENT)), args, store.env);
  expect([status, store.calls()]).toEqual([2, []]);
  expect(stderr).toContain("Did you mean 'page'?");
});
