# The daily challenge. Its name has at most 40 characters and its summary 100, with no formatting.
# The variables of the scoring are points.
challenge = The raid
    .summary = Search what is left of the house, then start the car by round { $rounds }.
    .scoring = Points: { $escaped } an escape, then { $lives } a life and { $roundsLeft } a spare round; { $kills } a kill, { $searched } a place searched.
