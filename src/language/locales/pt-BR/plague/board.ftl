board-human = - **{ $who }** ({ $player }): { $condition }; { $items }.
    .acting =
        - **{ $who }** ({ $player }): { $condition }; { $items }; { $actions ->
            [1] resta { $actions } ação
           *[other] restam { $actions } ações
        }.
board-dead = - **{ $who }** ({ $player }): { $condition }.
board-near = Passos até os zumbis: { $zombies }.
board-near-zombie = { $zombie } { $steps } { $direction }
board-zombies =
    { "" }**Zumbis** ({ $player }): { $count ->
        [0] nenhum
       *[other] { $zombies }
    }.
board-goals = **Ordens:** { $goals }.
board-lying = **No chão:** { $items }.
board-piece = { $piece } { $cell }
board-sites =
    { "" }**Locais de busca** ({ $finds ->
        [1] resta { $finds } achado
       *[other] restam { $finds } achados
    })
board-site = - { $place }, de { $cells }: **sem busca**
    .searched = - { $place }, de { $cells }: busca feita por { $humans }
either = { $first } ou { $second }
board-openings = **Entradas da casa:** { $openings }.
board-opening = { $opening } { $cells }
    .barricaded = { $opening } { $cells } (**com barricada**, { $crowd } empurrando)
board-map =
    { "" }**Mapa:** { $edition ->
        [hex] hexágonos
       *[square] quadrados
    } { $span }, com A1 a noroeste; { $rooms }; portas do carro em { $doors }.
board-touching =
    { $edition ->
        [hex] Um hexágono toca dois da própria fileira e dois de cada fileira vizinha: o da mesma letra e, em fileira ímpar, o da letra anterior (H9 toca G8, H8, G10, H10) ou, em fileira par, o da seguinte (H10 toca H9, I9, H11, I11).
       *[square] Um quadrado toca os quatro com que divide um lado.
    }
board-doorways = **Vãos abertos** (o resto é parede): { $doorways }.
board-doorway = { $rooms } { $cells }
    .rooms =
        { $count ->
            [1] quintal e { $rooms }
           *[other] { $rooms }
        }
board-obstacles = **No caminho:** { $obstacles }.
board-room = { $room } { $span }
direction-east = a leste
direction-south-east = a sudeste
direction-south = ao sul
direction-south-west = a sudoeste
direction-west = a oeste
direction-north-west = a noroeste
direction-north = ao norte
direction-north-east = a nordeste
