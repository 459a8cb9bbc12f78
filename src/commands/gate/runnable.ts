import type { CheckedDocument } from './validate.js';

export interface RunnableDocuments {
  documents: CheckedDocument[];
  /** Why each of the other documents is not run. */
  excluded: Map<CheckedDocument, string>;
}
