import { after, item } from '../../support/embedded.js';
import { makeSite } from './site.js';

test('the headline counts an instance that may change apart from those that comply', () => {
  const site = makeSite([item('a'), item('b', {}, after('a')), item('c')], { b: 'new', c: 'new' });
  expect(site.cli('what-if').stdout).toContain('what-if passed: 1 would change, 1 may change, 1 compliant;');
  expect(site.plan().summary).toMatchObject({ instances: { compliant: 2 }, mayChange: { compliant: 1 } });
});
