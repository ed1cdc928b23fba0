# The daily challenge. Its name has at most 40 characters and its summary 100, with no formatting.
# The variables of the scoring are points.
challenge = The last stand
    .summary = Keep the Zeds out of the Town Centre until help comes on turn { $turn }.
    .scoring = Points: { $won } for holding out, { $turns } a turn, { $kills } a kill, { $units } a unit left standing.
