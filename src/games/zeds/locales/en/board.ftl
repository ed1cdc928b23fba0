board-actions = Actions { $count }
board-key = Each unit shows its strength and the hits it can take (♥). Roads run from 1, next to the Centre, out to the Start.
board-space =
    { $ground ->
        [town] { $place } (town)
        [village] { $place } (village)
        [start] { $place } (start)
       *[plain] { $place }
    }
board-staying = { $unit } staying until Zeds come
board-vips = VIPs
board-refugees = Refugees
board-villagers = Villagers
board-chaos = Chaos
board-barricade = Barricade
board-camp =
    { $count ->
        [one] Camp: { $count } group.
       *[other] Camp: { $count } groups.
    }
board-held =
    { $any ->
        [true] Cards held: { $cards }.
       *[false] Cards held: none.
    }
board-dead = Dead: { $heroes }.
board-deck =
    { $count ->
        [one] { $count } Event card left. { guard-lies }
       *[other] { $count } Event cards left. { guard-lies }
    }
guard-lies =
    { $alone ->
        [true] The National Guard is the last.
       *[false] The National Guard is among the last { $last }.
    }
board-undrawn = Events never drawn, in order: { $cards }.

## Heroes and cards in hand

hand-no-heroes = You have no Heroes.
hand-hero = **{ $hero }** at { $space }.
hand-ability = *{ $name }:* { $rule }
    .brief = { $name }.
hand-no-cards = You hold no Fate cards.
hand-card = 🃏 **{ $title }**. { $rule }
    .brief = 🃏 **{ $title }**.
