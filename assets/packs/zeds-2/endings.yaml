# The score, win or lose.
points:
  units: 1 # each unit standing
  camp: 3 # each group in the camp
  folk: 1 # each group alive elsewhere
  antidote: 5
  stores: 1 # every five Supplies and Ammo
  chaos: -1 # each space in Chaos
  short: -1 # each turn short of the Guard

# `from` is the lowest score that earns an epilogue. One of each list has none, and takes every lower score.
victories:
  town-held:
    name: The Town That Held
    from: 16
    text: The colonel climbs down expecting ruins and is asked to wipe his boots. In time the whole country is rebuilt on the Farmingdale plan.
  open-for-business:
    name: Open for Business
    from: 9
    text: There are gaps in the pews and boards on the windows, but the school opens in the spring and the diner never shut.
  long-winter:
    name: A Long Winter
    from: 2
    text: The soldiers find more graves than people. Those who are left decide to stay, chiefly because somebody must tend them.
  one-lorry:
    name: One Lorry Was Enough
    text: The Guard brought forty lorries for the survivors. You ride out in the first, and nobody looks back.

defeats:
  engines:
    name: Within Sound of the Engines
    from: -8
    text: You held long enough for the children to get away by the river. They will tell it properly.
  notebook:
    name: The Notebook
    from: -18
    text: The Guard finds your log in the town hall. What you learned saves the next town along.
  pin-in-a-map:
    name: A Pin in a Map
    from: -28
    text: Somewhere a clerk takes out a green pin and puts in a black one.
  town-of-the-dead:
    name: Town of the Dead
    text: Nobody is left alive, yet Farmingdale has never been so busy. On Tuesday it shuffles off for the coast.
