/** A mistake in how the tool was called. It is shown as it is, and the exit code is 2. */
export class UsageError extends Error {}

/** What either entry says of an error that ends the run. It is not yet redacted. */
export function describeFailure(error: unknown): string {
  const cause = error instanceof Error ? error.message : String(error);
  return error instanceof UsageError ? cause : `dsc-gate could not finish: ${cause}`;
}
