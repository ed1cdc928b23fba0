# One new mission for Silver City. The map, the items and most of the cards come from silver-1,
# so these files hold only what differs:
#
#   mission.yaml    the mission and the thing that it sends you to fetch
#   extras.yaml     a sign for the Bank, a new character, a weapon and two cards
#   scenario.yaml   the raid on the Bank, as a short puzzle for one
format: 1
game: silver
extends: silver-1
name: The cold box
summary: The only batch of serum is in the vault of the Bank, and the night staff never went home.
