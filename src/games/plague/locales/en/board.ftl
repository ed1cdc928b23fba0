# The whole position in text.

## Figures

board-human = - **{ $who }** ({ $player }): { $condition }; { $items }.
    .acting =
        - **{ $who }** ({ $player }): { $condition }; { $items }; { $actions ->
            [one] 1 action
           *[other] { $actions } actions
        } left.
board-dead = - **{ $who }** ({ $player }): { $condition }.
board-near = Steps to zombies: { $zombies }.
board-near-zombie = { $zombie } { $steps } { $direction }
board-zombies =
    {""}**Zombies** ({ $player }): { $count ->
        [0] none
       *[other] { $zombies }
    }.
board-goals = **Orders:** { $goals }.
board-lying = **On the ground:** { $items }.
board-piece = { $piece } { $cell }

## The map

board-sites =
    {""}**Search places** ({ $finds ->
        [one] 1 find
       *[other] { $finds } finds
    } left)
board-site = - { $place }, from { $cells }: **not searched**
    .searched = - { $place }, from { $cells }: searched by { $humans }
either = { $first } or { $second }
board-openings = **Ways into the house:** { $openings }.
board-opening = { $opening } { $cells }
    .barricaded = { $opening } { $cells } (**barricaded**, { $crowd } against it)
board-map =
    {""}**Map:** { $edition ->
        [hex] hexes
       *[square] squares
    } { $span }, with A1 in the north-west; { $rooms }; car doors { $doors }.
board-touching =
    { $edition ->
        [hex] A hex touches two in its own row, and two in each row next to it: its own letter and, in an odd row, the letter before (H9 touches G8, H8, G10, H10) or, in an even row, the letter after (H10 touches H9, I9, H11, I11).
       *[square] A square touches the four that share a side with it.
    }
board-doorways = **Open doorways** (walls part all else): { $doorways }.
board-doorway = { $rooms } { $cells }
    .rooms =
        { $count ->
            [one] into the { $rooms }
           *[other] { $rooms }
        }
board-obstacles = **In the way:** { $obstacles }.
board-room = { $room } { $span }

## Directions

direction-east = east
direction-south-east = south-east
direction-south = south
direction-south-west = south-west
direction-west = west
direction-north-west = north-west
direction-north = north
direction-north-east = north-east
