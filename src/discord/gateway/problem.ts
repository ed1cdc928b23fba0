/** Something about Discord or the network that stops the bot. The message is one line, for the operator. */
export class ConnectionProblem extends Error {}

/** Starting again cannot help until a person has given a new token. */
export class TokenProblem extends ConnectionProblem {
  constructor() {
    super(
      'Discord refused DISCORD_TOKEN. Open your application at https://discord.com/developers/applications, press Reset Token under Bot, and put the new one in .env.',
    );
  }
}
