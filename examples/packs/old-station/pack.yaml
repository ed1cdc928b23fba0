# A new house for Zombie Plague. The humans, the rules and most of the finds come from plague-1.
#
#   station.txt   the map
#   house.yaml    what the map's marks mean, and where the zombies come from
#   extras.yaml   three finds and a short scenario
format: 1
game: plague
extends: plague-1
name: The old station
summary: A country railway station. The last train has come in, and its passengers are crossing the line.
