import type { Level } from '../findings/finding.js';
import type { AnnotationLocation } from './head-lines.js';

export interface Annotation {
  level: Level;
  title: string;
  /** For the runner, which masks it. */
  logged: string;
  /** For the API, which does not. */
  published: string;
  /** Absent for a finding about the run as a whole, or about a file outside the checkout. */
  place?: AnnotationLocation;
}
