import type { Selection } from '../../workspace/select.js';
import type { Checked } from '../gate/checked.js';
import type { Repository } from '../gate/repository.js';
import type { CheckedManifests } from '../gate/validate.js';

/** What validation has learnt about the working tree, which tells a comparison what a changed file can affect. */
export interface ValidatedFiles {
  repository: Repository;
  selection: Selection;
  manifests: CheckedManifests;
  checked: Checked;
}
