/** A mistake in what the user gave a command. It exits with 2, where other failures exit with 1. */
export class BadInput extends Error {}
