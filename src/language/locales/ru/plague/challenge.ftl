challenge = Налёт
    .summary = Обыщите остаток дома и заведите машину не позже раунда { $rounds }.
    .scoring = Очки: { $escaped } за спасённого, плюс { $lives } за жизнь и { $roundsLeft } за лишний раунд; { $kills } за зомби, { $searched } за обыск.
