### Why a typed move was not made: the cause, and the way forward.


## Any action

not-started = The game starts when everyone has picked a character with `pick`.
out-of-city = You are no longer in the city.
zombie-cannot = A zombie can only move, attack and feed.
unfinished-tie = A tie must be settled first, with `choose`.
unfinished-pack = Your pack is too full. First `drop` something, or drop what you found.
unfinished-trade = An exchange is open. Finish it or call it off with `trade` first.
unfinished-show = Infection cards must be shown first, with `show`.
no-stamina = That takes { $cost } stamina and you have { $stamina }. It comes back next turn: use `end`.
no-more-words = Type just `{ $verb }`.
typed = `{ $word }`

## Characters and ties

pick-over = Characters were picked at the start and cannot be changed.
choose-no-tie = There is no tie to settle. You will be asked when there is.
pick-not-free = Pick one that is still free: { $free }.
choose-not-an-option = Choose one of: { $options }.

## Walking and pushing

walk-no-cell = Name a cell from A1 to { $last }, as in `move h12`.
push-nobody = Only another living player can be pushed. Name their character and a cell, as in `push { $character } h12`.
walk-already-there = You are already at { $cell }.
walk-no-exit = Nobody has seen a way out at { $cell }. Pick a cell near it.
walk-river = { $cell } is in the river. Pick another cell.
walk-blocked = { $cell } is blocked. Pick another cell.
walk-not-for-zombies = A zombie cannot enter a vehicle or a face-down Exploration token. Pick another cell.
walk-shut = { $cell } is inside the { $building }, which is still shut. Someone living must `open` a door first.
walk-taken = { $cell } is taken. Pick a cell next to it.
walk-no-way = There is no way to { $cell }: zombies, barricades, rubble or full seats are in the way.
walk-no-way-for-zombie = There is no way to { $cell }: the living, zombies, barricades, rubble or face-down tokens are in the way.
walk-too-far =
    { $cell } is { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } away and you have { $stamina } stamina. Pick a nearer cell.
push-nowhere = Push { $who } to a free cell north, south, east or west of { $cell }.
push-too-far = You must reach the cell that { $who } is in with 1 stamina to spare.

## Doors

door-none-near = You are not next to a door. Walk up to one first.
open-already = That door is already open.
barricade-none = You have no barricade in your pack. Loot boxes to find one.
clear-nothing = That door has no barricade.
door-unnamed = Name a door by the street cell in front of it: { $cells }.
check-done = The { $building } has been checked. That is done only once.
open-barricaded =
    That door has { $barricades ->
        [one] { $barricades } barricade
       *[other] { $barricades } barricades
    }. Use `clear` or `attack` on it first.
barricade-full = A door holds at most { $most } barricades.

## Escaping

launch-needs-pilot = Only the { $pilot } can fly the helicopter. Wait aboard for them.
launch-not-aboard = Board the helicopter or the boat first. To cross the bridge, end your turn on it.
launch-needs-person = Nobody leaves until { $special } is aboard.
launch-needs-thing = You must hold { $special }.

## Attacking

target-barricade = the { $building } barricade
attack-no-prey = Name a living player's character, or a barricaded door by the cell in front of it, as in `door h12`.
attack-no-target = Name a zombie such as `z3`, a character such as `{ $character }`, or a barricaded door by the cell in front of it, as in `door h12`.
attack-out-of-sight = You have no line of sight to { $target }: a wall, a shut door or rubble is in the way. Move first.
attack-out-of-range =
    At { $cell }, { $target } is out of range: your range with { $bare ->
        [true] { $weapon }
       *[false] the { $weapon }
    } is { $range }. { $behindDoorstep ->
        [true] A barricade is 1 further than its doorstep. Move closer.
       *[false] Move closer.
    }
attack-no-ammo = Your { $held } has no ammo. { attack-out-of-range }

## Infection

show-not-held = Name a card that you hold: `show clean` or `show infected`.
show-not-asked = Infection cards are shown only at the marked rounds. You will be asked.
turn-not-in-mission = There is no turning in this mission. Keep running.
turn-no-victim = Type just `turn`, or name the character of a living player next to you to bite.
turn-not-infected = Only a player who holds an infected card can become a zombie.
haunt-not-fallen = Only those who have died or fled can steer the horde, and only at chat pace.
haunt-nobody = Name a living player's character, and add `spare` to protect them. Your last wish stands until you change it.
feed-no-body = To `feed`, you must be wounded and standing on a dead player's cell.
feed-not-zombie = Only a zombie player can feed. Use a medkit with `heal`.

## Gear

heal-no-medkit = You have no medkit. Loot boxes to find one.
heal-unhurt = You are at full health.
heal-no-patient = Name the character of a wounded player next to you, or type just `heal` for yourself.
heal-not-doctor = Your character cannot treat others. Type just `heal`, or `give` them the medkit.
loot-outdoors = Boxes are inside buildings. Open a door and walk in first.
gear-not-living = Only a living player in the city can use gear.
equip-already = That is what you are using already.
loot-no-box = The { $building } has no closed box left.
loot-infested = There is a zombie in the { $building }. Clear the building before you loot it.
equip-no-room = Your pack has no room for the { $held } in your hand. Drop something first.
equip-not-carried = Name a weapon in your pack, or `fists`. You have { $gear }.
drop-not-carried = Name something that you carry. You have { $gear }.

## Giving, trading and searching

search-no-body = Stand on a dead player's cell, then name their character and an item, as in `search { $character } { $weapon }`.
search-no-room = Your pack has no room for that. Drop something first.
trade-wait = The other player has the offer. You can wait, or use `trade cancel`.
trade-unworkable = Those terms do not work: an item is gone, or a pack has no room. Change them, or drop something.
trade-answer = Answer with `trade accept`, `trade decline` or `trade counter`.
trade-draft = Add items that are there with `trade give ITEM` or `trade ask ITEM`, then use `trade send` or `trade cancel`.
search-not-there = The body has { $wares }.
give-no-neighbour = Name the character of a living player next to you, with no wall or barricade between.
give-not-carried = Name something that you carry, as in `give { $character } { $ammo }`.
give-needs-consent = { $who } must agree to that. Make an offer with `trade { $character }`.
give-no-room = { $who } has no room for that. Make an offer with `trade { $character }`.
trade-no-neighbour = { give-no-neighbour } One of you must have something to trade.

## Shortcuts

head-no-way = Name a goal that you can get nearer to, as in `head pier`, or use `move`.
dash-no-walk = Name a cell or a goal that takes all your stamina, as in `dash to h12`, or use `move` and then `end`.
barter-no-terms = Name a neighbour's character, what you give and what you want, as in `barter { $character } { $weapon } { $ammo }`. Both packs need room.
mend-needless = That is for a wounded player with a medkit and a full pack. Use `heal`.
