challenge = Рывок
    .summary = Вы ранены, город незнаком. Уйдите, пока не упали бомбы.
    .scoring = Очки: { $escapees } за побег, плюс { $roundsLeft } за лишний раунд и { $health } за сердце; { $buildings } за открытое здание.
