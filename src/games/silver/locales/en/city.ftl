## Exits

exit-heliport = Heliport
    .place = the helipad
exit-pier = Pier
    .place = the mooring
exit-bridge = Bridge
    .place = the bridge

## Where a figure is, and which way something lies

door-of = { $building } door
place-building = the { $building }
place-river = the river
street-lane = { $building } Lane
street-yard = { $building } Yard
compass-north = north
compass-north-east = north-east
compass-east = east
compass-south-east = south-east
compass-south = south
compass-south-west = south-west
compass-west = west
compass-north-west = north-west
