# The daily challenge. Its name has at most 40 characters and its summary 100, with no formatting.
# The variables of the scoring are points.
challenge = The dash
    .summary = You are hurt, in a strange city. Get out before the bombs fall.
    .scoring = Points: { $escapees } for escaping, then { $roundsLeft } a spare round and { $health } a heart; { $buildings } a building opened.
