infection-clean = limpa
    .count =
        { $count ->
            [1] { $count } carta limpa
           *[other] { $count } cartas limpas
        }
infection-infected = infectada
    .count =
        { $count ->
            [1] { $count } carta infectada
           *[other] { $count } cartas infectadas
        }
infection-cards =
    { $count ->
        [1] { $count } carta
       *[other] { $count } cartas
    } de Infecção
no-cards = nenhuma carta
effect-next-card = A carta de cima { FORM($exit, "of") } é descartada. Vale a seguinte; se não houver, a saída fecha.
effect-swarm = { $count } zumbis se juntam { FORM($exit, "at") }, e ficam.
effect-turn-up = A carta { FORM($exit, "of") } é revelada.
effect-ambush = Um zumbi surge a { $steps } passos de cada pessoa viva que estiver na rua.
effect-lurch = Os zumbis agem mais uma vez.
effect-supply = Cada pessoa viva que tiver espaço ganha 1 munição.
