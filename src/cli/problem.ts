/** A mistake in what the operator gave us. The message is one line that names the cause and the way forward. */
export class UsageProblem extends Error {}
