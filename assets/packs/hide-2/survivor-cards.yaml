# The survivor deck. A card's key is what players type for it, as in "play cellar shop".
# Icons are names from game-icons.net.
survivorCards:
  # Hiding places: only a Seek as high as `hide` finds you.
  bunker: { name: Bunker, kind: hiding, hide: 7, noise: 2, copies: 1, icon: steel-door }
  belfry: { name: Belfry, kind: hiding, hide: 6, noise: 2, copies: 1, icon: church }
  cellar: { name: Cellar, kind: hiding, hide: 6, noise: 1, copies: 2, icon: cellar-barrels }
  locker: { name: Locker, kind: hiding, hide: 5, noise: 1, copies: 2, icon: lockers }
  treehouse: { name: Treehouse, kind: hiding, hide: 5, noise: 0, copies: 1, icon: treehouse }
  cupboard: { name: Cupboard, kind: hiding, hide: 4, noise: 0, copies: 3, icon: closed-doors }
  bathtub: { name: Bathtub, kind: hiding, hide: 3, noise: 0, copies: 2, icon: bathtub }
  curtains: { name: Curtains, kind: hiding, hide: 2, noise: 0, copies: 2, icon: theater-curtains }

  # Weapons: you flip `flips` Fight cards.
  chainsaw: { name: Chainsaw, kind: weapon, flips: 6, noise: 4, copies: 1, icon: chainsaw }
  shotgun: { name: Shotgun, kind: weapon, flips: 5, noise: 3, copies: 1, icon: sawed-off-shotgun }
  axe: { name: Axe, kind: weapon, flips: 4, noise: 2, copies: 2, icon: fire-axe }
  bat: { name: Bat, kind: weapon, flips: 3, noise: 1, copies: 4, icon: cricket-bat }
  knife: { name: Knife, kind: weapon, flips: 2, noise: 0, copies: 5, icon: bowie-knife }

  # Scavenging draws as many loot cards as it makes noise.
  warehouse: { name: Warehouse, kind: scavenge, noise: 4, copies: 1, icon: warehouse }
  market: { name: Market, kind: scavenge, noise: 3, copies: 2, icon: shopping-cart }
  shop: { name: Shop, kind: scavenge, noise: 2, copies: 3, icon: shop }
  car: { name: Car, kind: scavenge, noise: 1, copies: 13, icon: city-car }

  # Burdens must be played, and only make noise.
  baby: { name: Baby, kind: burden, noise: 3, copies: 2, icon: baby-face }
  dog: { name: Dog, kind: burden, noise: 2, copies: 4, icon: sitting-dog }
  phone: { name: Phone, kind: burden, noise: 2, copies: 3, icon: vibrating-smartphone }
  sneeze: { name: Sneeze, kind: burden, noise: 1, copies: 5, icon: nose-side }
