typed-move = `{ $move }`
asked-to-play = Вы в живых, боя нет, нужно сыграть карты. Введите `play`.
asked-to-keep = Теперь вы зомби. Выберите одну из двух карт командой `keep`.
asked-to-eat = Вы только что проиграли бой. Введите `eat`, чтобы съесть { FORM($rescue, "acc") }, или `succumb`.
asked-nothing = Сейчас решать нечего.
play-card-not-held = У вас нет карты `{ $word }`. Можно так: { $choices }.
play-burden-named = Обузы играются сами, их называть не нужно. Можно так: { $choices }.
play-wrong-count =
    { $wanted ->
        [1] Назовите свою единственную карту, кроме обуз.
       *[other] Назовите две карты.
    } Можно так: { $choices }.
play-card-twice = Карта «{ $card }» у вас только одна. Можно так: { $choices }.
keep-card-not-held = Назовите одну из пришедших карт: { $choices }.
change-to-what = Ваш выбор в силе. Изменить его можно так: { $choices }.
commit-to-what = До своего хода можно ввести: { $choices }.
takes-no-words = Введите просто `{ $verb }`.
