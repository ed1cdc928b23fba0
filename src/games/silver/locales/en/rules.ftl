primer =
    Get out by **helicopter, boat or bridge** before the bombs fall, after round { $last } (**round { $shortLast } in a short game**). Any exit may be gone.

    { "" }**Your turn.** A step, an attack or a box costs 1 stamina. Weapons are in boxes, indoors.

    { "" }**Then zombies** step or bite, and more come from unwatched side streets.

    { "" }**A bite may infect you**, in secret. From round { $check } ({ $shortCheck } in a short game), every few rounds you show one of your Infection cards. Show an infected one and you are a zombie.

    { "" }**Escape to win.** But if anyone infected gets out, they and the zombie players win instead.

## Topics

topic-moving = Moving and pushing
    .text =
        A step north, south, east or west costs 1 stamina. Pick a destination and the shortest way is walked for you; you stop early if something comes into view. The living may pass through each other but not stop on one cell. A zombie player cannot pass through the living, and nobody passes through a zombie. Walking past a zombie costs nothing extra.

        To **push** a living player, walk into their cell and pay 1 more to shove them one step. They get no say. Nobody can get into a full vehicle, even to push.
topic-doors = Doors and barricades
    .text =
        Stand at a door, or beside its step, to open it for free. The first try at a building rolls a die: 4 or 5 puts a barricade on each of its doors, and 6 puts two. The first opening draws an Indoor card, which adds zombies and boxes. After that, anyone can walk through its other doors unless they are barricaded, and so can zombies. Doors never close again.

        A barricade blocks the way and the view. Clear one for 3 stamina, or break it with an attack. Add one from your pack for 1 stamina, up to two on a door. Zombies break them on a 5 or 6.
topic-attacking = Attacking
    .text =
        An attack costs 1 stamina and rolls a d8. A hit kills a zombie, breaks a barricade or costs a player 1 health. **Fight** repeats the attack until it hits.

        A diagonal counts as 1 for range. Walls, shut doors, barricades and rubble block sight; figures do not. A barricade is 1 further off than its doorstep, unless you stand beside it. A firearm needs ammo in your pack.

        { $list }
topic-looting = Looting
    .text =
        Inside a building with no zombie in it, open a box for 1 stamina and draw a Looting card. Named buildings start with boxes, and some cards give an extra there. A firearm that has run out is found as 1 ammo.

        Doors in the usual city, boxes and possible extras:
        { $list }
topic-backpack = The backpack
    .text =
        You hold one weapon. All else must fit in your pack's grid, which arranges itself. Changing weapon or dropping something is free at any time. What is dropped is gone.

        { $list }
topic-trading = Giving, trading and searching
    .text =
        For 1 stamina, exchange as much as you like with a player next to you, until you do something else. A gift that fits needs no answer. A trade is an offer that they accept, decline or counter; you may call it off and play on.

        For 1 stamina, take as much as you like from a body in your cell.
topic-zombies = The zombie phase
    .text =
        It follows each living player's turn.

        { "" }**Arrivals.** If that player is outdoors, look at the side streets off theirs within 5 cells, apart from any that they walked this turn. Those that no living player can see into are **unwatched**. Up to 1 plus the infection level (rounded down) zombies appear there, nearest first, at most two to a street. There are { $figures } figures.

        { "" }**Actions.** Each zombie next to a living player attacks: 5 or 6 wounds, and 6 also deals an Infection card. Any other within 5 cells of the living, walls or no walls, takes one step towards the nearest, or attacks a barricade in its way. If it could attack two players, the current player picks.

        A zombie that does nothing for three rounds wanders off, unless an Event brought it or it was once a player.
topic-infection = Infection cards
    .text =
        For each player after the first, the deck has { $clean } clean cards and { $infected } infected. Everyone knows how many you hold; only you see them. One infected card makes you infected. The last one alive in the city takes no more.

        Each marked round has a **card check**: everyone with cards shows and discards one. Show an infected card and you become a zombie player.

        An infected player may also **turn** on their own turn, for 1 stamina, with a free bite at a neighbour. If it hits, the victim gets all their other cards.
topic-zombie-players = Zombie players and death
    .text =
        A zombie player keeps their health and stamina, and can only move, bite (5 or 6 on a d6, 1 stamina a try) and feed on a body (1 health for 1 stamina). They cannot use gear, open up a building, pass through the living, cross a face-down token or escape. No zombie phase follows their turn.

        At 0 health you are dead and have lost. A living player who dies shows their cards; with an infected one, the body rises as an ordinary zombie, carrying their gear.
topic-exits = The three exits
    .text =
        { "" }**Bridge:** turned over when seen. End your turn on it to escape.
        { "" }**Pier:** turned over when seen. Board, then anyone aboard starts the boat for 2 stamina.
        { "" }**Heliport:** inside the { $building }, turned over from the next cell. Only the { $pilot } can start it, for 2 stamina. The { $pilot } gets a secret look on first seeing the { $building }, and may lie about it.

        A vehicle takes everyone aboard and leaves once. Zombies can bite into it, but not board.

        { $list }
topic-exploration = Exploration tokens
    .text =
        { $sites } of { $tokens } tokens lie face down in the streets. One turns over as soon as a living player can see it. There is always another way round.

        { $list }
topic-rounds = Rounds and the bombs
    .text =
        Rounds count from 0. At each marked round the infection level rises, an Event is drawn and Infection cards are shown. { $marks }

        After round { $last } and each later one, a No Time card is turned. The bombs are on { $bombs } of the { $cards }, killing everyone still alive in the city.

        { "" }**Short game** (house rule): everyone has { $stamina } more stamina, and No Time cards start after round { $shortLast }. { $shortMarks }
topic-winning = Winning
    .text =
        The game ends when nobody living is left in the city, the bombs fall, or every exit is known to be closed. Then all cards are shown, and the first line that fits decides:

        1. An infected player escaped: the infected who escaped win, with the zombie players.
        2. Only clean players escaped: they win.
        3. Nobody escaped because every exit was closed: everyone loses.
        4. Nobody escaped: the zombie players win, if there are any.

        The dead never win, nor does anyone left behind alive. If the last one alive in the city is infected, and the game ends before they have had a chance to turn, it is scored as if they had.

        { "" }**Places** are ours: winners first, then those who fled, lived or turned, by health, and the dead by how near an exit they fell. Alone, an escape scores 50, with 2 for each health and 1 for each round left.
topic-chat-pace = Chat pace (house rule)
    .text =
        Everyone plays their turn at once, in any order. When the last has ended it, the zombies arrive and act once for each living player, as often as they would have between turns.

        Nobody is asked to settle a tie: a zombie that could bite several players takes the healthiest. A trade holds up only the two who are in it.

        { "" }**The dead and the fled steer the horde.** At any time, **haunt** a living player and the zombie nearest to them acts once more each round, or **spare** them and it acts once less. The wish stands until you change it, and nobody waits for you.
topic-random-map = A new city (house rule)
    .text =
        With the option **map: random**, a city is built for this game alone, and everyone sees all of it from the start. It has the same buildings, cards and rules, but other streets and doors. The start, the exits and the Exploration sites are in new places.

        Each mission is about as long a walk as in the usual city, and no Exploration token can cut off a building or an exit.
topic-plans = Moving ahead
    .text =
        While you wait, you can queue “Head for” a place, or “Hold here”. It plays your turns for you, and stops to ask when you are wounded, a zombie is within 2 cells, an exit or a troublesome token nearby is revealed, someone turns, or you reach a door. “Fight through to” and “Hold here and fight” also attack zombies, and put up with two of them near you, horde or no horde. A zombie player can queue “Hunt”. No plan looks at your cards.

        The standing order “Show a clean Infection card when I have one” answers card checks at once. With no clean card it shows an infected one, so its speed tells nobody anything.
topic-looting-cards = Looting cards
topic-indoor-cards = Indoor cards

## A topic for each mission, character, item and Event

topic-mission = Mission: { $name }
    .text =
        { $goal }

        { $rules }
topic-character = Character: { $name }
    .text = { $health } health, { $stamina } stamina, a pack of { $width } by { $height }. Starts with { $gear }. { $skill }.
topic-item = Item: { $name }
    .text = { $use } Takes { $width } by { $height } in a pack.
topic-event = Event: { $name }
    .text =
        { "" }*{ $flavour }*
        { $effect }
use-weapon =
    Hits on { $hit }+ ({ $odds }), range { $range }{ $dry ->
        [0] .
        [1] , uses up 1 ammo on a 1.
       *[other] , uses up 1 ammo on 1-{ $dry }.
    }
use-heal = Restores { $health } health for 1 stamina.
use-block = Blocks a door for 1 stamina.
use-reload = Lets any firearm shoot until a low roll uses it up.

## The lists in topics

row-weapon =
    - { $weapon }: hits on { $hit }+ ({ $odds }), range { $range }{ $dry ->
        [0] { "" }
        [1] , uses up 1 ammo on a 1
       *[other] , uses up 1 ammo on 1-{ $dry }
    }
row-landmark = - **{ $building }** ({ $doors }), { boxes }: { $extras }
row-item = - { $item }: { $width } by { $height }, { $stock } in the game
row-exit =
    - { $exit }, one of these at random: { $cards }{ $guarded ->
        [true] . Finding it brings out **{ $guards } zombies**, with 1, 2, 3 or 4 of you alive (house rule)
       *[false] { "" }
    }
row-clear = - Clear: { $count }
row-blocked = - Blocked: { $count }
row-horde = - A horde of { $size }: { $count }
row-looting = - { $card }: { $items }
row-looting-zombie = - { $card }: a zombie appears next to you and attacks
row-indoor =
    - { $card }: { $zombies ->
        [one] { $zombies } zombie
       *[other] { $zombies } zombies
    }, { boxes }
row-indoor-by-level = - { $card }: { $zombies } + level zombies, { boxes }
level-marks = The level starts at { $start }, and becomes { $marks }.
level-mark = { $level } in round { $round }
topic-list = { $list }
