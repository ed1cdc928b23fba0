### The lesson. A step's text is about four lines on a phone, and names no button.

lesson-block = Hold the roads
    .text = Zeds (red) come down four roads. If one reaches the **Town Centre**, you lose. You have 3 Actions. Spend one to put the Veterans in the way on the Highway.
lesson-fire = Firing
    .text = A unit can **fire** into the next space for 1 Ammo, at no risk. A counter’s number is its strength, and its dots are the hits that it can still take.
lesson-cover = Cover
    .text = When your Actions run out, a card moves the Zeds, and they attack whoever is in their way. Give Sheriff Hunt a **Barricade** for cover first.
lesson-attack = Hand to hand
    .text = The Zeds fell back hurt. With no Ammo left, **attack** them by hand instead. Close fights can wound you, and add **Infection**, which raises new Zeds.
lesson-watch = The next threat
    .text = The card also brought new Zeds, at the top of the Mountain road. Nobody stands in their way, so move the Veterans across. **Named spaces** give cover too.
lesson-forage = Stores
    .text = You are out of Ammo, and the town eats Supplies. Spend your last Action to **forage** for both. Then hold on: you win when the National Guard comes.
lesson-closing = The National Guard is here, and the town stands. A real siege is far longer, with more Heroes, Refugees to bring in and a cure to research.

## On a button under a game's ending, so about 25 characters.

suggest-siege =
    .easy = Next: an easy siege
    .standard = Next: a standard siege
    .hard = Next: a hard siege
