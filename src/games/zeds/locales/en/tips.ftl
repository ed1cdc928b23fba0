### Each fits one line of a phone, so a rule with two halves is two tips.

tip-goal = You win when the National Guard arrives.
tip-infection = High Infection makes new Zeds rise.
tip-orders = Put a unit in the Zeds’ way on every road.
tip-firing = Firing is safe. 6 hits destroy a Zeds unit.
tip-cover = Named spaces and Barricades give cover.
tip-villages = Padlocked units stay put until Zeds come.
tip-counters = Number: strength. Dots: hits it can take.
tip-suggested = The blue button is a suggested move.
tip-standing = Menu… can share hits for you from now on.
tip-melee = Hand to hand, the loser retreats a space.
tip-doubled = Some cards move Zeds two spaces, not one.
tip-outbreak = Firing adds no Infection. Close fights do.
tip-chaos = Chaos marks a place the Zeds have overrun.
tip-restoring = To clear Chaos, move into it or Restore order.
tip-refugees = Zeds eat lone Refugees. Get them to town.
tip-food = Supplies are food. With none, units get hurt.
tip-hunger = Forage for food before the town next eats.
tip-hospital = A Science Hero in the Hospital heals patients.
tip-held = Cards in hand cost no Action to play.
tip-raiders = Raiders who reach town take half your stores.
tip-mob = Two Zeds in one space add their strengths.
tip-gates = Zeds at the gates! Attack to push them back.
tip-ammo = Out of Ammo? Forage at { $mines }.
tip-component = Carry the Final Component to the Centre.
