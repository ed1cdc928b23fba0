caption-map = { $roads } estradas descem até o Centro, que precisa resistir até o turno { $due }. { $heading }. Ações { $actions } · { $stocks }. { $fronts }.
caption-ending = Um cartaz do cerco. { $verdict } Pontos: { $score }. Mostra até onde e em que turno cada estrada caiu, e até três viradas.
caption-cards =
    Cartas: { $any ->
        [true] { $cards }
       *[false] nenhuma
    }.
picture-cover = { $roads } estradas, uma cidade, e a Guarda a semanas daqui.
    .players = 1-4 jogadores
    .sides = Uma equipe
picture-line-up = Resista até o turno { $due }. Quem lidera?
picture-hand =
    { $heroes ->
        [true] Heróis e cartas
       *[false] Não restam Heróis
    }
picture-hero =
    { $hero } · { $space }{ $wounded ->
        [true] { " " }· com dano
       *[false] { "" }
    }
picture-turn = Turno { $turn }
picture-zeds-move = Zeds andam: { $roads }.
picture-goal =
    { $turn ->
        [0] Defenda o Centro por { turns-to-go } turnos
       *[other]
            { $most ->
                [1] Defenda o Centro: a Guarda está chegando
               *[other] Defenda o Centro por mais { turns-to-go } turnos
            }
    }
turns-to-go =
    { $exact ->
        [true] { $most }
       *[false] { $least } a { $most }
    }
picture-actions =
    { $count ->
        [1] { $count } Ação
       *[other] { $count } Ações
    }
picture-supplies = Provisões { $supplies }
picture-ammo = Munição { $ammo }
picture-infection = Infecção { $infection }
picture-research =
    { $prize ->
        [antidote] Antídoto
        [weapon] Arma · { $research }
       *[none] Pesquisa { $research }
    }
picture-held = Cartas { $count }
picture-fallen = Em vermelho, o terreno que os Zeds tomaram e o turno em que caiu
picture-tally = Pontos { $score } · Zeds destruídos { $kills } · Grupos abrigados { $camp }
