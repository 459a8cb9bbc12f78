/** An environment of the settings: some documents, and the parameter values that they are deployed with. */
import type { SourceFile } from '../syntax/source-file.js';
import type { Pointer } from '../value/pointer.js';
import type { ValueObject } from '../value/value.js';
import type { Matcher } from '../workspace/globs.js';

export interface DeclaredEnvironment {
  name: string;
  /** Where the environment is written in the settings file. */
  pointer: Pointer;
  /** The entries of `paths`, in their order. An environment without any has every document. */
  paths: { written: string; matches: Matcher }[];
  /** Relative to the repository. A later file beats an earlier one, and `parameters` beats them all. */
  parametersFiles: string[];
  parameters: ValueObject;
}

/** An environment of the settings, or a parameters file that stands for one. */
export interface DeploymentEnvironment extends Pick<DeclaredEnvironment, 'name' | 'pointer' | 'parameters'> {
  files: SourceFile[];
  has(document: SourceFile): boolean;
  /** Whether the document is deployed by itself even if another of the environment includes it. */
  namesLiterally(path: string): boolean;
}

export function hasDocument({ paths }: DeclaredEnvironment, path: string): boolean {
  return paths.length === 0 || paths.some((entry) => entry.matches(path));
}

/** Whether the environment names the file itself, and not through a folder or a glob. */
export function namesLiterally({ paths }: DeclaredEnvironment, path: string): boolean {
  return paths.some(({ written }) => written === path);
}
