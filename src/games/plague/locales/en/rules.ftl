primer =
    One player commands the zombies. The rest play the humans.

    {""}**The humans win** by searching all the marked places, getting into the car and rolling a 6 to start it (on hexes, with the Keys). Only those inside win. **The zombies win** when no human is conscious, or after round { $lastRound }.

    Each human has { $squareActions } actions ({ $hexActions } on hexes): walk, search, attack, heal or barricade. Then each zombie has { $zombieActions }: a step, or an attack that takes one of { $lives } lives on { $woundsOn }+. The dead rise.

    Bare hands are nearly useless, so find a weapon. On a button, ⚡ is the actions spent and ⚠ the attacks risked.

## Topics

topic-editions = Squares and hexes
    .text =
        {""}**Squares:** { $squareActions } actions, each moving up to { $squareStride } squares. An attack on an unconscious human kills without a roll. A melee Oops ends that human's turn. Every item takes 1 action. The car needs no Keys.

        {""}**Hexes:** { $hexActions } actions, each moving { $hexStride } hex. An attack on an unconscious human kills on { $hexFinishOn }+. A melee Oops costs only that action. A find may state its own cost. The car needs the Keys.

        { $houses }
topic-moving = Moving
    .text =
        Choose where to go, and the human takes the shortest way. On squares an action buys two steps, with no diagonals, and an unused step is lost. On hexes it buys one.

        Doors and windows are open to everyone unless barricaded. Walls, furniture, bushes, the car and other figures are in the way, friends included.

        Your turn ends by itself when your humans have no actions left. Type `move { $human } h12`; `rest { $human }` gives up that human's actions, and `end` those of all your humans.
topic-searching = Searching and finds
    .text =
        Stand next to one of the marked places, not diagonally, and spend an action to draw a find. Each human may search each place once. The deck is never reshuffled. The car opens when every place has been searched by someone.

        Everyone can see what everyone holds. A human keeps one weapon and any number of other items. Passing an item costs 1 action and works diagonally. Dropping is free, and the item is gone for good, unless the table chose to leave dropped items on the board (squares only).
topic-fighting = Fighting
    .text =
        An attack is 1 action and one die. Melee reaches a zombie next to you, not diagonally. A gun needs range and a clear line: walls, barricades and bushes block it, figures and furniture do not.

        Roll the weapon's number or more to kill. A 5 that does not kill pushes the zombie back, with any lined up behind it. With bare hands a 5 or 6 counts only if a second die shows the same. Aiming costs 1 action and adds 1 to your next attack this turn.

        {""}**Oops.** A natural 1 always fails. A gun is then empty until reloaded, though most still work as clubs. In melee you lose the rest of your turn on squares, free actions included, and only that action on hexes.
topic-weapons = Weapons
    .text =
        { $cards }
topic-events = Events
    .text =
        { $cards }

        A card for the zombies is lost if it is not used on their next turn. A free barricade waits for the humans' next one.
topic-lives = Lives, healing and carrying
    .text =
        A human has { $lives } lives and loses one for each wound. At 0 they are unconscious. A zombie that attacks them then kills outright on squares, or on { $hexFinishOn }+ on hexes, and they rise as a zombie.

        Healing brings them round, with no actions until the next round; on hexes a free item that gives actions lets them act at once. A friend next to them may also take one of their items, or lift them, for 1 action. The carrier moves one cell an action and cannot fight or search, nor barricade unless it is free. Zombies attack the carrier, not the carried. Set them down, which is free, to heal them. Both board the car for one action.
topic-barricades = Barricades
    .text =
        Stand on either side of a door or window of the house and spend an action to barricade it, or to take the barricade down. It stops humans, zombies and sight.

        It falls when the zombies start their turn with { $crowd } in one connected crowd against it. An event may also remove one.

        If the table allows the win by sealing the house, the humans inside win as soon as every place is searched, every door and window is barricaded, no zombie is in the house and a conscious human is.
topic-zombies = Commanding the zombies
    .text =
        Each zombie has { $zombieActions } actions: a step, or an attack on a human next to it, which wounds on { $woundsOn }+. All step first and then all attack, so the preview shows exactly who goes where and attacks whom. A zombie turns on another neighbour only if its victim dies.

        Each has an order, which stands until you change it. A new zombie hunts the nearest human. `send 4 { $human }` or `send 2 car` orders the nearest few; `pick z3` and then `order car` orders one; `send all hunt` calls everyone back. A zombie that has arrived, or can get no further, attacks whoever is next to it. `advance` carries the orders out and ends your turn.

        New zombies then walk in at a random edge, up to a limit for each human in the game. The risen dead and those from events are extra.
topic-car = The car and winning
    .text =
        Once every place has been searched, a human on one of the two door cells may board for 1 action. There is room for all. Each try at the engine is 1 action and needs a 6; on hexes only the holder of the Keys may try.

        A zombie on a door cell may attack anyone inside, and they may attack it. When the car starts, every player with a human in it wins, and the rest are left behind.

        The zombies win when no human is conscious, or when round { $lastRound } ends.
topic-pace = Chat pace
    .text =
        A house rule that saves waiting. When the humans have moved, the zombies carry out their standing orders at once.

        The zombie player is awaited only on their first turn, when they have an event to play, when the car has opened, and after { $rounds } rounds without being asked. They may also change orders at any time, under More. The guards of a place go hunting once it is searched.

        A player whose humans are all dead may `haunt` a human or the car once a round, which sends the nearest { $haunted } of the zombies that are hunting. Nobody waits for that.
topic-random-map = A new house (house rule)
    .text =
        With the option **map: random**, a house is built for this game alone, and everyone sees all of it from the start. It has the same rooms, search places, doors and windows as the usual house, laid out in another way. The cards and rules are the same.

        Every place can be reached, and the search is about as long a walk as usual.
topic-placings = Placings
    .text =
        The winners come first, then the zombie player if beaten, then those who did not get away.

        Human players are ranked by the share of their humans who were saved, then by searches made, then by who is alive, then by lives left. Each counts for the average human. This is our own rule.
topic-sources = Where the rules come from
    .text =
        {""}**Excerpts of two Russian editions** give the lives, the list of actions, the Oops results and the car. They rule wherever they speak.

        {""}**The 2001 game** by Brian S. Roe and Skott Kilander gives the turn order, pushes, searching, barricades, arriving zombies, most of the finds and the win by sealing the house.

        {""}**Ours** are the maps, the characters, the numbers of actions and zombies, the zombies' attack roll, orders, aiming, carrying, the kill numbers of guns, who wins and the limit of { $lastRound } rounds. This version is unofficial.

house-line = - **{ $name }:** { $places } places. { $first } zombies, then { $eachTurn } a round, up to { $perHuman } a human.

## The page of one card

card-cost = Using it takes 1 action.
card-cost-by-edition = Using it takes 1 action on squares and { $cost } on hexes.
card-copies =
    The deck has { $copies ->
        [one] 1 copy
       *[other] { $copies } copies
    }.
card-keys-source = On hexes only. They lie at one of the search places, cannot be dropped, and stay where their holder dies. Walk over them to pick them up.
