/** Something about the token or the network that the operator can mend. The message is one line. */
export class ConnectionProblem extends Error {}
