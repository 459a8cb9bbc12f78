/** The names and known checksums of Microsoft's release archives. */
import type { Host } from '../base/host.js';
import { UsageError } from '../base/usage-error.js';

const PROCESSORS: Partial<Record<string, string>> = { x64: 'x86_64', arm64: 'aarch64' };
const SYSTEMS: Partial<Record<NodeJS.Platform, string>> = {
  linux: 'linux.tar.gz',
  darwin: 'apple-darwin.tar.gz',
  win32: 'pc-windows-msvc.zip',
};

export function archiveName(version: string, { platform, arch }: Host): string {
  const processor = PROCESSORS[arch];
  const system = SYSTEMS[platform];
  if (processor === undefined || system === undefined) {
    throw new UsageError(
      `Microsoft publishes no DSC release for ${platform} on ${arch}. Turn install-dsc off, and put dsc on PATH.`,
    );
  }
  return `DSC-${version}-${processor}-${system}`;
}

/** SHA-256, each from manifests/m/Microsoft/DSC/<version>/Microsoft.DSC.installer.yaml in microsoft/winget-pkgs. */
export const KNOWN_CHECKSUMS: Partial<Record<string, string>> = {
  'DSC-3.0.2-x86_64-pc-windows-msvc.zip': '1D9A4575C3E1609744055D18074DB5146F30CC8F2107C60C154A8997497659F2',
  'DSC-3.0.2-aarch64-pc-windows-msvc.zip': '6749628B6715156E69B0DEE107ABCAE902B28A2B7B3C1D9892F746EAB5208C9E',
  'DSC-3.1.3-x86_64-pc-windows-msvc.zip': '8176a6571a4b67d50565448d11f95b1d59b76896b6c6733ca5971464e4cf7ea0',
  'DSC-3.1.3-aarch64-pc-windows-msvc.zip': 'baeb2c7c56af02cb8432edb501b117f5d5e7953e9b84620597977e847801c249',
  'DSC-3.2.3-x86_64-pc-windows-msvc.zip': 'E1E48218014C166BBBE0EE6364D1E9C2AB20AB5515CEDA4EABD529A4BFD49881',
  'DSC-3.2.3-aarch64-pc-windows-msvc.zip': '55560A41F1E2D2BC3C89347921A2BCCBF22DA7464E02365A568386DF1D1AE9F2',
  'DSC-3.3.0-x86_64-pc-windows-msvc.zip': '3F8B27F648661903D066CC19D5A6E7A8C13BD07EB738D4D765CE7239619B8B5F',
  'DSC-3.3.0-aarch64-pc-windows-msvc.zip': '4E4297429489893309D8B8061C3C1628C173DEBD6EA1812343D738D8135A997E',
};

/** Reads a SHA-256 checksum, bare or as GitHub shows it, into lower-case hex. */
export function parseChecksum(text: string): string | undefined {
  return /^(?:sha256:)?([0-9a-f]{64})$/.exec(text.trim().toLowerCase())?.[1];
}
