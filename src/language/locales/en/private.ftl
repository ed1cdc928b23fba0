private-only = That is for games in a channel. This one is yours alone.
private-sealed = Others can still play this deal, so it stays closed until { $when }.
private-no-export = This game began from a set position, so there is no deal to check and it has no export.
private-no-hints = This game is scored, so it has no hints.
