# A new deck for Hide and Seek. The Fight cards and the length of a game come from hide-1.
#
#   survivors.yaml   the characters and their cards, all new
#   loot.yaml        the exhibits, all new
#   zombies.yaml     the old zombie cards, most of them renamed, and one more
#   scenario.yaml    a short set position
format: 1
game: hide
extends: hide-1
name: Locked in the museum
summary: The best hiding places creak, the floors echo, and one of the exhibits is worth five stars.
