## What is asked

ask-victim = **Whom does { $zombie } attack?** It can reach several of you. On your turn, you pick.
ask-step = **{ $zombie } has more than one way to go. Where does it step?**
ask-some-zombie = A zombie
ask-order = **These zombies are equally near. Which acts first?**
ask-place = **Where does the next zombie appear?**
ask-heir = **Who looks after { $special } now?**
ask-trade-sent = You offered { $who } { $gives } for { $asks }. Wait, or call it off and play on.
ask-trade-answer = **{ $who } offers you { $gives } for { $asks }.**
ask-trade-wait = { $who } is working out an offer.
ask-trade-terms = **Your offer to { $who }:** { $gives } for { $asks }.
ask-trade-who = Trade with whom?
ask-trade-give = What will you offer { $who }?
ask-trade-ask = What do you want from { $who } for { $gives }?
ask-turn = **What next?** You have { $stamina } stamina.
ask-end = **No stamina left.** End your turn.
ask-route = Which way? “+ end” also ends your turn, and −⚡ is stamina left unused.
ask-gear = Use or trade your gear, or pick a place to walk to.
ask-places = Pick a place to walk to, or another move.
ask-wait-pilot = **You are aboard.** Wait for { $who }: only the { $pilot } can fly.
ask-wait-holder = **You are aboard.** Wait for { $who }: it cannot leave without { $special }.
ask-wait-stamina = **You are aboard.** Leaving takes { $cost } stamina, so wait for your next turn.
ask-loot = Your pack is nearly full. Use a medkit first, to make room?
ask-mend = The find must be settled first. What will you do without?
ask-character-no-pilot = **Pick your character.** Only the { $pilot } can fly the helicopter.
ask-pack = **No room for { $item }.** Drop something, or leave it.
ask-show = **Pick an Infection card to show.** All are turned over together.
ask-character = **Pick your character.** First come, first served.

## How the player is doing

panel-fled = You have fled the city. Keep your cards to yourself until the end.
panel-dead = You are dead, and out of the game.
panel-risen = You are dead. Your body walks on without you.
panel-haunt = You are dead, but the horde listens. **Haunt** or **spare** one of the living, whenever you like.
panel-haunt-fled = You are out. Keep your cards secret. **Haunt** or **spare** one of the living, whenever you like.
panel-living = Nothing is asked of you now.
panel-zombie = Nothing is asked of you now.

## What could lose the game

danger-death = You have { $health } health, and the zombies near you could kill you.
danger-last-health = One more wound kills you.
danger-turning = You become a zombie in round { $round }, unless you escape or get a clean card.
danger-fever = The fever takes you in round { $round }. Get out, or use a medkit to buy time.
danger-bombs = The bombs may fall from the end of round { $round }. Hurry.
danger-bombs-now = The bombs may fall at the end of this round.
danger-leaving-early = { $title } is still in the city. Cross the bridge now and you lose.
danger-last-exit = If the last exit proves useless, everyone loses, zombies too.
