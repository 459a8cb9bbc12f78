/** The rules whose findings an engine raises while it runs a document. */
import type { Rule } from '../rule.js';

export const RUN_RULES: readonly Rule[] = [
  {
    id: 'resource-failed',
    level: 'error',
    summary: 'A resource failed, hung or gave an answer that cannot be used.',
    help: "The message holds the resource's own words. A preview goes on with whatever does not depend on the instance, and apply stops.",
  },
  {
    id: 'missing-resource',
    level: 'error',
    summary: 'No resource of this type was found on the machine.',
    help: 'Install the resource, name its folder in resource-path, or give the document an os in the settings so that it runs only where it belongs.',
  },
  {
    id: 'missing-secret',
    level: 'error',
    summary: 'No secret extension gave one value for a call of secret().',
    help: 'Install an extension that knows the secret, or name the vault if several do. An extension in the repository runs only from resource-path.',
  },
  {
    id: 'blocked-instance',
    level: 'warning',
    summary: 'An instance could not be tested, so nothing is known of its state.',
    help: 'Something that it depends on failed or is not applied yet, or it requires a security context that the run lacks. It fails test, and fails what-if when no instance could be tested.',
  },
  {
    id: 'unmet-security-context',
    level: 'error',
    summary: 'apply lacks the security context that a document, instance or resource demands.',
    help: 'dsc-gate never elevates or drops privileges. Start it as the right user, or remove the demand.',
  },
  {
    id: 'cannot-enforce',
    level: 'error',
    summary: 'apply was given an instance whose resource cannot set or delete it.',
    help: 'Put an instance that only checks the machine inside a Microsoft.DSC/Assertion, where it is tested and never set.',
  },
  {
    id: 'assertion-failed',
    level: 'error',
    summary: 'A member of a Microsoft.DSC/Assertion is not in its desired state, which stops apply.',
    help: 'An assertion is a precondition and is never enforced. Bring the machine into that state, or run the document elsewhere. In what-if on a hosted runner, which is not the target machine, it is a warning.',
  },
  {
    id: 'not-converged',
    level: 'error',
    summary: 'An instance still drifts after apply.',
    help: 'Its resource did not reach the desired state, reports it in another form, or a later instance undid it.',
  },
  {
    id: 'secret-unconfirmed',
    level: 'warning',
    summary: 'A secret still differs straight after its resource set it.',
    help: 'The resource may return the secret in another form, such as encrypted, so that each test reports drift. Mark the property writeOnly in its schema, or list it under ignore-drift.',
  },
  {
    id: 'interrupted',
    level: 'error',
    summary: 'The run was stopped by a signal before it finished.',
    help: 'The report says what was done. An instance that was being set may be half changed, so run it again.',
  },
];
