/** The machine and process that we run in. It is passed in, so that Windows logic can be tested anywhere. */
export interface Host {
  platform: NodeJS.Platform;
  arch: string;
  env: Readonly<Record<string, string | undefined>>;
  cwd: string;
}

export function currentHost(): Host {
  return { platform: process.platform, arch: process.arch, env: { ...process.env }, cwd: process.cwd() };
}
