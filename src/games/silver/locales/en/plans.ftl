standing-order-show-clean = Show a clean Infection card when I have one

## Plans

plan-fight-here = Hold here and fight
plan-hold = Hold here
plan-hunt = Hunt the nearest living player
plan-fight-to = Fight through to the { $place }
plan-head-for = Head for the { $place }

## Why a plan stopped

stop-turned = You are a zombie now.
stop-wounded = You have been wounded.
stop-other-turned = A player has turned into a zombie.
stop-exit-news = There is news of an exit.
stop-helipad-seen = You have seen the helipad.
stop-mission-news = The mission has moved on.
stop-token-news = An Exploration token nearby has turned up trouble.
stop-arrived = You have arrived.
stop-door = You have come to a door.
stop-blocked = The way is blocked.
stop-outnumbered = You are outnumbered.
stop-zombie-near = A zombie is near.
stop-void = The plan no longer applies.
stop-bridge = Ending your turn here would take you over the bridge.
stop-zombies-ahead = There are zombies on your way, near { $cell }.
