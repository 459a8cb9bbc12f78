/** The workflow that `init` writes. */
import { UsageError } from '../../base/usage-error.js';
import { VERSION } from '../../base/product.js';
import { readText } from '../../workspace/read.js';
import type { Repository } from '../gate/repository.js';

export const WORKFLOW_FILE = '.github/workflows/dsc-gate.yml';
export const PLACEHOLDER_ACTION = `OWNER/dsc-gate@v${VERSION.replace(/\..*/, '')}`;

export function renderWorkflow(action: string): string {
  if (!/^[\w.-]+(\/[\w.-]+)+@[\w./+-]+$/.test(action))
    throw new UsageError(`--action must name a repository and a ref, as in '${PLACEHOLDER_ACTION}'.`);
  return `name: DSC gate
on:
  pull_request:
  merge_group:
permissions:
  contents: read
  pull-requests: write # the comment
jobs:
  validate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ${action}
`;
}

/** The path of a workflow that already has the action as a step. */
export function workflowWithAction({ candidates }: Repository): string | undefined {
  return candidates.find(({ path, absolute }) => {
    const read = /^\.github\/workflows\/[^/]+$/.test(path) ? readText(absolute) : 'missing';
    return read !== 'missing' && /^[ \t-]*uses: *["']?[\w.-]+\/dsc-gate@/im.test(read.text);
  })?.path;
}
