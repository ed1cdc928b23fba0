# The daily challenge. Its name has at most 40 characters and its summary 100, with no formatting.
# The variables of the scoring are points.
challenge = The long night
    .summary = Last until dawn, with more stars than any computer.
    .scoring = Points: { $survived } for surviving, { $richest } more as the richest; { $rounds } a round, { $stars } a star.
