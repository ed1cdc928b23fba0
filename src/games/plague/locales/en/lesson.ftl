### The lesson. A step's text is about four lines on a phone, and names no button.

lesson-walk = Actions
    .text = You are Ada, and you must escape by car. It opens once every marked place has been **searched**, and only the dresser is left. You have 2 actions (⚡) a turn.
lesson-search = Searching
    .text = A search draws a card: a weapon, supplies or a nasty surprise. When your actions are spent, another player moves the zombies.
lesson-fight = Fighting
    .text = A zombie has reached you. An attack is one action and one die. Bare hands are nearly useless, but your axe kills half the time.
lesson-leave = Keep away
    .text = More are coming. Each zombie has two actions, to step or to bite, and every wound costs a life. Slip out through the side door.
lesson-bar = Barricades
    .text = Doors and windows are open to everyone. A **barricade** shuts one, until a whole crowd of zombies pushes against it.
lesson-run = Walking
    .text = They must go the long way round. An action buys two steps, and Ada finds the shortest way by herself. Head for the car.
lesson-door = Risk
    .text = A button shows ⚠ when a walk would end within the zombies’ reach. This one is safe.
lesson-board = The car
    .text = Only those **inside the car** win. In a real game you must choose whether to wait for your friends.
lesson-start = Escape
    .text = The engine starts only on a 6, and each try is an action. Turn the key.
lesson-closing = You got away. A real game has several humans, a whole house to search and more zombies arriving. One of you commands the horde, and wins when no human is left standing.

## On a button under a game's ending, so about 25 characters.

suggest-hexes = Next: play on hexes
suggest-house = Next: a new house
