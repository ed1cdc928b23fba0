# Why the computer would make a move, in one line with no closing full stop.

## The humans

why-search = { $who } is best placed to search the { $place }
why-search-here = Every place must be searched to open the car
why-arm = { $who } needs a weapon, and may find one at the { $place }
why-keys = The car will not start without the Keys
# $place is the fallen human.
why-rescue = { $place } is down, and { $who } can help
why-wait = Others can finish the search, so be near the car
why-board = The car is open, and only those inside win
why-retreat = Fewer zombies can get at { $who } there
why-close-in = From there { $who } can attack
why-stay = { $who } can do no better than to stay here
why-strike = A try at { $zombie } is worth more than a step
why-blocker = { $zombie } blocks a door of the car
why-aim = With one target, aiming does as well as two tries, and risks one Oops fewer
why-barricade = A barricade on the { $opening } sends zombies the long way round
why-give = A friend with no weapon can use it
why-drop = The other weapon is better
why-take = It is of no use where it is
why-hurry = More actions count most now
why-reload = The gun is empty
why-heal =
    { $lives ->
        [0] { $who } will be on their feet next round
        [one] { $who } is down to 1 life
       *[other] { $who } is down to { $lives } lives
    }
why-lift = { $who } can win only in the car
why-lower = There is fighting to do first
why-start = Every round here brings more zombies
why-relay = With the Keys, { $who } can try the engine too
why-hold-car = No zombie is near, and { $who } is

## The zombies

why-guard = Humans must search the { $place }, and you can get there first
why-guard-car = Every way to win leads past a door of the { $place }
why-hunt = Guards are posted, and the rest do more by hunting
why-chase = { $who } is close, and still standing
why-holder = { $who } has the Keys
why-sit = Nobody can pick up the Keys while it stands on them
why-raise = This room is nearest to where the humans must go
why-smash = The card is lost otherwise, and this barricade is nearest
why-advance = Every zombie has the right order
