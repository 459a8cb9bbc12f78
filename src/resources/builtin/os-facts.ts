/** The operating system, in the words of Microsoft/OSInfo and of `context()`. */
import { readFileSync } from 'node:fs';
import os from 'node:os';
import type { Host } from '../../base/host.js';
import type { ValueObject } from '../../value/value.js';
import { variable } from '../../process/environment.js';

/** The source of the system's facts. It is passed in, so that each system's logic can be tested anywhere. */
export interface OsSource {
  /** The text of a file, which is empty when there is none. */
  read(file: string): string;
  release(): string;
  /** On Windows, the product's name. */
  version(): string;
  machine(): string;
}

const THIS_SYSTEM: OsSource = {
  read(file) {
    try {
      return readFileSync(file, 'utf8');
    } catch {
      return '';
    }
  },
  release: os.release,
  version: os.version,
  machine: os.machine,
};

const WINDOWS_ARCHITECTURES: Partial<Record<string, string>> = { AMD64: 'x86_64', ARM64: 'aarch64', X86: 'i386' };

/** Pads a version of up to three numbers to exactly three, so that `22.04` is `22.4.0`. Other text stays as it is. */
function versionText(text: string | undefined): string {
  if (text === undefined || text === '') return 'Unknown';
  if (!/^\d+(\.\d+){0,2}$/.test(text)) return text;
  return [...text.split('.').map(Number), 0, 0].slice(0, 3).join('.');
}

/**
 * The edition as Microsoft/OSInfo reports it. For Windows 11 that is built from the edition's id, not the product's
 * name.
 */
function windowsEdition(product: string, release: string): string {
  // Windows Server 2025 has the build numbers of Windows 11, and is reported as one of its editions.
  if (Number(release.split('.')[2]) < 22000) return product;
  const id = product
    .replace(/^Windows Server \d+/, 'Server')
    .replace(/^Windows 1[01] /, '')
    .replace(/^Pro\b/, 'Professional')
    .replace(/^Home\b/, 'Core')
    .replace('for Workstations', 'Workstation')
    .replace('Azure Edition', '')
    .replace(/ LTSC.*/, 'S')
    .replace('Evaluation', 'Eval');
  return `Windows 11 ${product.includes('Azure Edition') ? 'ServerTurbine' : id.replaceAll(' ', '')}`;
}

function identity(host: Host, system: OsSource): ValueObject {
  if (host.platform === 'win32') {
    const release = system.release();
    return { family: 'Windows', version: versionText(release), edition: windowsEdition(system.version(), release) };
  }
  if (host.platform === 'darwin') {
    const plist = system.read('/System/Library/CoreServices/SystemVersion.plist');
    return { family: 'macOS', version: versionText(/>ProductVersion<\/key>\s*<string>([^<]*)/.exec(plist)?.[1]) };
  }
  const release = system.read('/etc/os-release');
  const field = (name: string): string | undefined => new RegExp(`^${name}=["']?([^"'\n]+)`, 'm').exec(release)?.[1];
  const codename = field('VERSION_CODENAME');
  return { family: 'Linux', version: versionText(field('VERSION_ID')), ...(codename !== undefined && { codename }) };
}

export function osFacts(host: Host, system: OsSource = THIS_SYSTEM): ValueObject {
  const processor = variable(host, 'PROCESSOR_ARCHITEW6432') ?? variable(host, 'PROCESSOR_ARCHITECTURE') ?? '';
  const native = host.platform === 'win32' ? WINDOWS_ARCHITECTURES[processor.toUpperCase()] : undefined;
  const architecture = native ?? system.machine();
  return { ...identity(host, system), bitness: /64|s390x/.test(architecture) ? 64 : 32, architecture };
}
