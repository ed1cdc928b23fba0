# What the panel, the text board, the hand and the alt text have in common.

round = Round { $round }
round-of = Round { $round } of { $last }
task-zombies = to move the zombies
task-humans = to move their humans
pending-card = **{ $title }:** { $text }

## A human, as labels in a list

health =
    { $lives ->
        [0] unconscious
        [one] 1 life
       *[other] { $lives } lives
    }
condition-dead = dead
condition-in-car = in the car
condition-at =
    { $where ->
        [place] { $cell }, at the { $place }
        [room] { $cell }, in the { $place }
       *[outside] { $cell }, outside
    }
condition-carried = being carried
condition-carrying = carrying { $other }
condition-aiming = aiming
unarmed = unarmed
item-count =
    { $count ->
        [one] { $item }
       *[other] { $item } ×{ $count }
    }

## Where the zombies have been sent

goals =
    { $count ->
        [0] none
       *[other] { $goals }
    }
goal-count =
    { $goal ->
        [hunt] { $count } after the nearest human
        [hold] { $count } to stand still
        [human] { $count } after { $target }
        [place] { $count } to the { $target }
       *[cell] { $count } to { $target }
    }

## What the humans must do next

objective-search-many = { $places } more places to search, then the car.
objective-search = Left to search: { $places }.
objective-site = { $place } ({ $cell })
objective-car = The car is open: board at { $doors }, then roll a 6.
objective-keys-lie = The Keys lie at { $cell }.
objective-keys-held = { $who } has the Keys.
