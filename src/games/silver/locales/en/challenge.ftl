# The daily challenge. Its name has at most 40 characters and its summary 100, with no formatting.
# The variables of the scoring are points.
challenge = The dash
    .summary = Cross a city that nobody has seen, and get out before the bombs fall.
    .scoring = Points: { $escapees } for escaping, then { $roundsLeft } a spare round and { $health } a health; { $buildings } a building opened.
