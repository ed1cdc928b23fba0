# Two epilogues of zeds-1 name its town. These keep their ids, and so the scores that earn them.
victories:
  town-held:
    name: Wish You Were Here
    text: The Guard rolls down the Promenade and is told that it cannot park there. Saltby opens for Easter as usual.

defeats:
  town-of-the-dead:
    name: No Vacancies
    text: Every deckchair is taken and nobody ever goes home. It is the best season that Saltby has had.
