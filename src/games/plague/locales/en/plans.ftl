plan-hold = Hold here
plan-head-for = Head for the { $place }

## Why a plan stops and asks. These ids are stored.

stop-down = { $who } is down.
stop-wounded = { $who } has been wounded.
stop-two-weapons = { $who } must choose a weapon.
stop-zombie-close = A zombie is close to { $who }.
stop-car-opened = The car has opened.
stop-arrived = { $who } has reached the { $place }.
stop-in-car = { $who } is in the car.
stop-no-nearer = { $who } can get no nearer to the { $place }.
stop-zombies-on-way = There are zombies on { $who }'s way to the { $place }.
stop-no-move = The plan no longer fits.
