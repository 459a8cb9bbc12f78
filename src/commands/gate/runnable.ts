import type { CheckedDocument } from './validate.js';

export interface RunnableDocuments {
  admitted: CheckedDocument[];
  /** Why each of the others is not run. */
  held: Map<CheckedDocument, string>;
}
