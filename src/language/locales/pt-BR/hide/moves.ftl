play = Jogar
    .summary = Como sobrevivente, jogue duas cartas. Os fardos vão junto
    .cards = Suas duas cartas, como: { $example }
keep = Baixar
    .summary = Como zumbi, baixe uma das suas duas cartas, virada para baixo
    .card = A carta do ataque, como: { $example }
change = Mudar a escolha
    .summary = Mude sua escolha em segredo enquanto os outros ainda escolhem
    .cards = A nova escolha, como: { $example }
commit = Adiantar cartas
    .summary = Escolha duas cartas antes da sua vez, para serem jogadas quando ela chegar
    .cards = Suas duas cartas, como: { $example }. Ou later, para desistir delas
eat = Comer
    .summary =
        Ao perder uma luta, coma { $rescue } e vire mais { $flips ->
            [0] cartas
            [1] uma carta
           *[other] { $flips } cartas
        } de Luta
succumb = Sucumbir
    .summary = Ao perder uma luta, não coma { $rescue } e leve a mordida
