### `.opening` begins a sentence, `.short` is for buttons and counters, and `.listed` stands before figures.

## Counters

counter-hunt = Sheriff Hunt
    .opening = Sheriff Hunt
    .short = Hunt
counter-schmidt = Deputy Schmidt
    .opening = Deputy Schmidt
    .short = Schmidt
counter-piazza = Captain Piazza
    .opening = Captain Piazza
    .short = Piazza
counter-mayor = Mayor Hernandez
    .opening = Mayor Hernandez
    .short = Mayor
counter-doc = Doc Seaver
    .opening = Doc Seaver
    .short = Doc
counter-okafor = Professor Okafor
    .opening = Professor Okafor
    .short = Okafor
counter-gus = Gus Kowalski
    .opening = Gus Kowalski
    .short = Gus
counter-pickles = Pickles
    .opening = Pickles
    .short = Pickles
counter-veterans = the Veterans
    .opening = The Veterans
    .short = Veterans
counter-hunters = the Hunters
    .opening = The Hunters
    .short = Hunters
counter-firemen = the Firemen
    .opening = The Firemen
    .short = Firemen
counter-farmers = the Farmers
    .opening = The Farmers
    .short = Farmers
counter-truckers = the Truckers
    .opening = The Truckers
    .short = Truckers
counter-teachers = the Teachers
    .opening = The Teachers
    .short = Teachers
counter-bowlers = the Bowlers
    .opening = The Bowlers
    .short = Bowlers
counter-choir = the Zed Choir
    .opening = The Zed Choir
    .short = Choir
    .listed = Zed Choir
counter-hikers = the Zed Hikers
    .opening = The Zed Hikers
    .short = Hikers
    .listed = Zed Hikers
counter-shoppers = the Zed Shoppers
    .opening = The Zed Shoppers
    .short = Shoppers
    .listed = Zed Shoppers
counter-caddies = the Zed Caddies
    .opening = The Zed Caddies
    .short = Caddies
    .listed = Zed Caddies
counter-guests = the Zed Guests
    .opening = The Zed Guests
    .short = Guests
    .listed = Zed Guests
counter-commuters = the Zed Commuters
    .opening = The Zed Commuters
    .short = Commuters
    .listed = Zed Commuters
counter-nurses = the Zed Nurses
    .opening = The Zed Nurses
    .short = Nurses
    .listed = Zed Nurses
counter-bikers = the Zed Bikers
    .opening = The Zed Bikers
    .short = Bikers
    .listed = Zed Bikers
counter-loggers = the Zed Loggers
    .opening = The Zed Loggers
    .short = Loggers
    .listed = Zed Loggers
counter-miners = the Zed Miners
    .opening = The Zed Miners
    .short = Miners
    .listed = Zed Miners
counter-inmates = the Zed Inmates
    .opening = The Zed Inmates
    .short = Inmates
    .listed = Zed Inmates
counter-wrestlers = the Zed Wrestlers
    .opening = The Zed Wrestlers
    .short = Wrestlers
    .listed = Zed Wrestlers
counter-raiders = the Raiders
    .opening = The Raiders
    .short = Raiders
    .listed = Raiders
counter-condition =
    { $mutated ->
        [true] { $strength } (♥{ $hits }, { $traits })
       *[false] { $strength } (♥{ $hits })
    }

## Refugees

folk-vips = the VIP Survivors
    .opening = The VIP Survivors
folk-refugees = the Refugees from { $village }
    .opening = The Refugees from { $village }

## Mutations

trait-fast = Fast
    .rule = one extra step in each Zeds Phase that moves their road
trait-smart = Smart
    .rule = -1 advantage for you hand to hand
trait-armoured = Armoured
    .rule = -1 strength when you fire at their space
trait-stench = Toxic
    .rule = in each Zeds Phase that moves their road, they then attack the next space (never the Centre) like gunfire of strength { $stenchColumn }, and 2 hits force a retreat

## Roads

road-forest = Forest
road-mountain = Mountain
road-highway = Highway
road-suburbs = Suburbs

## Places

place-centre = the Town Centre
    .opening = The Town Centre
    .name = Town Centre
    .label = Centre
place-hospital = the Hospital
    .opening = The Hospital
    .name = Hospital
    .label = Hospital
place-lab = the Laboratory
    .opening = The Laboratory
    .name = Laboratory
    .label = Lab
place-f1 = Mill Street (F1)
    .opening = Mill Street (F1)
    .name = Mill Street
    .label = F1 Mill Street
place-f4 = the Farm (F4)
    .opening = The Farm (F4)
    .name = Farm
    .label = F4 Farm
place-f5 = St. Thomas (F5)
    .opening = St. Thomas (F5)
    .name = St. Thomas
    .label = F5 St. Thomas
place-m1 = Hill Street (M1)
    .opening = Hill Street (M1)
    .name = Hill Street
    .label = M1 Hill Street
place-m3 = the Gap (M3)
    .opening = The Gap (M3)
    .name = Gap
    .label = M3 Gap
place-m5 = the Mine (M5)
    .opening = The Mine (M5)
    .name = Mine
    .label = M5 Mine
place-m6 = Lefty’s Pass (M6)
    .opening = Lefty’s Pass (M6)
    .name = Lefty’s Pass
    .label = M6 Lefty’s Pass
place-h1 = Main Street (H1)
    .opening = Main Street (H1)
    .name = Main Street
    .label = H1 Main Street
place-h4 = the Nuclear Plant (H4)
    .opening = The Nuclear Plant (H4)
    .name = Nuclear Plant
    .label = H4 Nuclear Plant
place-h6 = Ingeburg (H6)
    .opening = Ingeburg (H6)
    .name = Ingeburg
    .label = H6 Ingeburg
place-s1 = Elm Street (S1)
    .opening = Elm Street (S1)
    .name = Elm Street
    .label = S1 Elm Street
place-s2 = the Bridge (S2)
    .opening = The Bridge (S2)
    .name = Bridge
    .label = S2 Bridge
place-s4 = Beauxville (S4)
    .opening = Beauxville (S4)
    .name = Beauxville
    .label = S4 Beauxville
place-s5 = the University (S5)
    .opening = The University (S5)
    .name = University
    .label = S5 University
place-s6 = East Irek (S6)
    .opening = East Irek (S6)
    .name = East Irek
    .label = S6 East Irek

## Stores

supplies =
    { $count ->
        [one] { $count } Supply
       *[other] { $count } Supplies
    }
ammo = { $count } Ammo
find =
    { $any ->
        [true] { $stores }
       *[false] nothing
    }
