## Exits

exit-heliport = Heliport
    .place = the helipad
exit-pier = Pier
    .place = the mooring
exit-bridge = Bridge
    .place = the bridge

## Buildings

building-hospital = Hospital
building-police = Police Station
building-gun-shop = Gun Shop
building-fire-station = Fire Station
building-hardware = Hardware Store
building-sports-shop = Sports Shop
building-pharmacy = Pharmacy
building-pub = Pub
building-vet = Vet Clinic
building-warehouse = Warehouse
building-chapel = Chapel
building-motel = Motel
building-laundry = Laundry
building-diner = Diner
building-school = School
building-bakery = Bakery
building-bank = Bank
building-barber = Barber
building-garage = Garage
building-cinema = Cinema
building-boat-yard = Boat Yard
building-flats = Flats
building-cannery = Cannery
door-of = { $building } door

## Streets

street-silver-street = Silver Street
street-main-street = Main Street
street-harbour-road = Harbour Road
street-station-road = Station Road
street-court-lane = Court Lane
street-market-street = Market Street
street-mill-street = Mill Street
street-toll-street = Toll Street
street-dock-street = Dock Street
street-crane-street = Crane Street
street-chapel-alley = Chapel Alley
street-nurses-walk = Nurses Walk
street-bakers-alley = Bakers Alley
street-powder-alley = Powder Alley
street-school-alley = School Alley
street-laundry-cut = Laundry Cut
street-diner-cut = Diner Cut
street-kennel-alley = Kennel Alley
street-cask-alley = Cask Alley
street-fishers-jetty = Fishers Jetty
street-ambulance-bay = Ambulance Bay
street-police-yard = Police Yard
street-engine-bay = Engine Bay
street-barbers-porch = Barbers Porch
street-school-gate = School Gate
street-stage-door = Stage Door
street-loading-bay = Loading Bay

## Where a figure is, and which way something lies

place-building = the { $building }
place-river = the river
compass-north = north
compass-north-east = north-east
compass-east = east
compass-south-east = south-east
compass-south = south
compass-south-west = south-west
compass-west = west
compass-north-west = north-west
