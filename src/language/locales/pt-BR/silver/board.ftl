heading-choosing = Escolha de personagens
heading-round =
    { $round ->
        [0] Abertura
       *[other] Rodada { $round }
    }
board-mission = **{ $mission }.** { $goal }
board-pick = { $who }: { $character }
board-no-pick = { $who }: ainda escolhendo
board-round = **{ heading-round }**, nível de infecção { $level }.
board-bearings = As colunas vão de A, a oeste, até { $column }, a leste; as fileiras, de 1, ao norte, até { $rows }, ao sul.
board-exit = { $exit } ({ $cell }): { $state }.
board-fled = **{ $who }** ({ $character }) fugiu, com { infection-cards }.
board-risen = **{ $who }** ({ $character }) morreu, e vaga como { $zombie }.
board-dead = **{ $who }** ({ $character }) jaz em { $cell }, com { $items }.
board-player =
    { "" }**{ $who }** ({ $character }){ $zombie ->
        [true] , **zumbi**,
       *[false] { "" }
    } em { $cell }, { $place }. Saúde { $health }/{ $most }, { infection-cards }. Na mão: { $weapon }; mochila: { $items }.
    - Zumbis: { $zombies }. Casas livres: { $ways }.
    - Portas: { $doors }.
board-door = { $building } { $cell } ({ $facts }) { $bearing }
board-unexplored = por explorar
board-zombies = Zumbis: { $zombies }.
board-sites = Fichas “?” ocultas: { $unseen }. Bloqueios achados: { $blocked }.
board-route =
    Caminho ({ $goal }), { $steps ->
        [1] { $steps } passo
       *[other] { $steps } passos
    }: { $corners }{ $cut ->
        [true] …
       *[false] { "" }
    }
board-turn = É a vez de { $who }, com { $stamina } de fôlego.
goal-zombie = Cace os vivos. Você vence se alguém infectado escapar, ou se ninguém escapar. Mas, se a última saída fechar sem ninguém fora, você também perde.
board-arrived = você está lá
list-none = nenhum
list-more = mais { $count }
bearing = { $distance } { $direction }
bearing-here = aqui
clock-next =
    { $check ->
        [true] Próximo Evento e teste de cartas: rodada { $round }.
       *[false] Próximo Evento: rodada { $round }.
    }
clock-bombs = Bombas: após a rodada { $round }.
clock-overdue = As bombas podem cair ao fim de qualquer rodada.
exit-gone = já era
exit-unseen = ninguém viu ainda
exit-grounded = ninguém sabe pilotar
special-waiting = { $special }: { FORM($building, "at") } (porta em { $cell }).
special-held = { $special }: com { $who }.
special-safe = { $special }: fora da cidade.
special-lost = { $special }: não há mais volta.
caption-cast = Os personagens à escolha: { $characters }.
caption-taken = { $character } (de { $who })
caption-city =
    Um mapa de Silver City{ $bombed ->
        [true] { " " }em chamas
       *[false] { "" }
    } na rodada { $round }, com { $zombies ->
        [1] { $zombies } zumbi
       *[other] { $zombies } zumbis
    }.
caption-figure = { $who } está em { $cell }, { $place }.
caption-sheet = A ficha de { $character }: { $health } de saúde; na mão, { $weapon }; na mochila, { $items }.
caption-secrets = Em segredo: { $cards }.
caption-finds = Sem espaço para { $items }.
caption-tie = As ruas de perto, com suas opções marcadas.
caption-streets = As ruas em volta de { $cell }, { $place }. Zumbis por perto: { $zombies }.
caption-health = { $who } tem { $health } de saúde.
caption-way = Passos até o objetivo ({ $goal }): { $steps }.
caption-prey = Passos até { $who }, que tem { $health } de saúde: { $steps }.
caption-poster = Um cartaz da partida: a rota de cada pessoa pela cidade, quando cada carta de Infecção foi dada e revelada, e três viradas.
