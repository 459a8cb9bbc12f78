import { win32 } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { isInside, reportedPath } from '../../src/base/paths.js';

describe('Windows paths', () => {
  it.each([
    ['D:\\a\\repo\\site\\x.yaml', true],
    ['d:\\A\\REPO\\x.yaml', true],
    ['D:\\a\\repo\\..hidden\\x.yaml', true],
    ['D:\\a\\repo-two\\x.yaml', false],
    ['D:\\a\\repo\\..\\x.yaml', false],
    ['C:\\a\\repo\\x.yaml', false],
    ['\\\\server\\share\\x.yaml', false],
  ])('%s lies inside the repository: %s', (path, expected) => {
    expect(isInside('D:\\a\\repo', path, win32)).toBe(expected);
  });

  it('reports them with slashes, whatever the case of the drive', () => {
    expect(reportedPath('D:\\a\\repo', 'D:\\a\\repo\\my site\\x.yaml', win32)).toBe('my site/x.yaml');
    expect(reportedPath('D:\\a\\repo', 'd:\\a\\repo\\my site\\x.yaml', win32)).toBe('my site/x.yaml');
  });
});
