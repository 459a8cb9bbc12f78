/**
 * The forms that documents of DSC's preview generation use within dsc's dialect. Each is read as today's form and
 * reported. The table of forms is in `dsc/preview-forms.ts`, since manifests have such forms too.
 */
import { previewForm, todaysForm } from '../../dsc/preview-forms.js';
import type { Pointer } from '../../value/pointer.js';
import type { Scope } from '../document.js';

/** Today's spelling of the `type` of the parameter or output at `pointer`. */
export function todaysParameterType(written: string, pointer: Pointer, scope: Scope): string {
  const today = todaysForm('parameterType', written);
  if (today !== undefined) scope.problems.push(previewForm(`${pointer}/type`, written, today, scope.dated));
  return today ?? written;
}

/** Today's name for the `type` of the instance at `pointer`. In a file of today, an old name is just another type. */
export function todaysResourceType(written: string, pointer: Pointer, scope: Scope): string {
  const today = scope.dated ? todaysForm('resourceType', written) : undefined;
  if (today !== undefined) scope.problems.push(previewForm(`${pointer}/type`, written, today, true));
  return today ?? written;
}
