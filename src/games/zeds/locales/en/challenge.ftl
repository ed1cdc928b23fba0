# The daily challenge. Its name has at most 40 characters and its summary 100, with no formatting.
# The variables of the scoring are points.
challenge = The last stand
    .summary = Keep the Zeds out of the Town Centre for { $turns ->
        [one] { $turns } more turn
       *[other] { $turns } more turns
    }.
    .scoring = Points: { $won } for holding out, { $turns } a turn, { $kills } a kill, { $units } a unit left standing.
