import type { Level } from '../findings/finding.js';
import type { AnnotationLocation } from './head-lines.js';

export interface Annotation {
  level: Level;
  title: string;
  /** The message for the runner, which masks secrets in it. */
  logged: string;
  /** The message for the API, which masks nothing. */
  published: string;
  /** Absent for a finding about the run as a whole, or about a file outside the checkout. */
  location?: AnnotationLocation;
}
