typed-move = `{ $move }`
asked-to-play = Você é sobrevivente, tem cartas a jogar e não está em luta. Use `play`.
asked-to-keep = Agora você é zumbi. Use `keep` para escolher uma das duas cartas.
asked-to-eat = Você acabou de perder uma luta. Use `eat` para comer { $rescue }, ou `succumb`.
asked-nothing = Você não tem nada a decidir agora.
play-card-not-held = Você não tem a carta `{ $word }`. Suas opções: { $choices }.
play-burden-named = Os fardos se jogam sozinhos: deixe-os de fora. Suas opções: { $choices }.
play-wrong-count =
    { $wanted ->
        [1] Diga sua única carta que não é fardo.
       *[other] Diga duas cartas.
    } Suas opções: { $choices }.
play-card-twice = Você só tem uma carta { $card }. Suas opções: { $choices }.
keep-card-not-held = Diga uma carta que você comprou: { $choices }.
change-to-what = Sua escolha continua valendo. Para mudá-la: { $choices }.
commit-to-what = Antes da sua vez, você pode digitar: { $choices }.
takes-no-words = Digite apenas `{ $verb }`.
