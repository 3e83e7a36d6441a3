/** Input or an edit that we turn down. Its message is written for the designer and is shown as it stands. */
export class Refusal extends Error {
  override name = 'Refusal';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
