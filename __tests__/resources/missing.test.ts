import { describe, expect, it } from '@jest/globals';
import { explainMissing } from '../../src/resources/discovery/missing.js';
import { parseDscVersion } from '../../src/dsc/versions.js';

const WINDOWS = { platform: 'win32', arch: 'x64', env: {}, cwd: '.' };
const NO_CLUES = { causes: [], versions: [], failures: [], knownTypes: [] };
const BARE_MACHINE = { installsDsc: false, hasAdapters: false, extensions: [] };

const advice = (type, machine, release = '3.2') =>
  explainMissing({ type }, { ...NO_CLUES, ...BARE_MACHINE, ...machine }, WINDOWS, parseDscVersion(release));

describe('the advice for a missing type', () => {
  it("names DSC's Appx extension when that is what WinGet's resources lack", () => {
    expect(advice('Microsoft.WinGet/Package', {})).toMatch(/Appx\/Discover', which is missing\. Set 'install-dsc'/);
    expect(advice('Microsoft.WinGet/Package', {}, '3.0')).toContain("Raise 'dsc-version' to 3.1");
  });

  it('names WinGet once the extension is there', () => {
    const text = advice('Microsoft.WinGet/Package', { extensions: ['Microsoft.Windows.Appx/Discover'] });
    expect(text).toContain('Install WinGet');
    expect(text).not.toContain('install-dsc');
  });

  it('does not ask for install-dsc when it is set', () => {
    expect(advice('Microsoft.Windows/Registry', {})).toContain("Set 'install-dsc'");
    expect(advice('Microsoft.Windows/Registry', { installsDsc: true })).not.toContain("Set 'install-dsc'");
  });

  it('mentions adapters only on a machine that has none', () => {
    expect(advice('NetworkingDsc/Firewall', {})).toContain("needs DSC's adapters");
    expect(advice('NetworkingDsc/Firewall', { hasAdapters: true })).not.toContain('adapters');
  });
});
