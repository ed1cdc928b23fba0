# A new town for Zeds. The combat tables and most of the cards come from zeds-1.
#
#   town.yaml       the roads and the places on them
#   people.yaml     the Heroes, the Civilians and the Zeds
#   cards.yaml      the cards that had to change with the map, and some new ones
#   endings.yaml    the epilogues that name the town
format: 1
game: zeds
extends: zeds-1
name: Saltby Sands
summary: A seaside town out of season, with a short Pier, a long Marsh and something in the tide.
