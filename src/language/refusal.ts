/** A request that cannot be granted. The message gives the player the cause and the way forward. */
export class Refusal extends Error {}
