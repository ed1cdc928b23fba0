board-actions = Ações { $count }
board-key = Cada unidade mostra a força e os danos que aguenta (♥). As estradas vão da casa 1, junto ao Centro, até o Início.
board-space =
    { $place }{ $ground ->
        [town] { " " }(cidade)
        [village] { " " }(vila)
        [start] { " " }(início)
       *[plain] { "" }
    }
board-staying = { $unit }, que ficam até os Zeds chegarem
board-vips = VIPs
board-refugees = Refugiados
board-villagers = Aldeões
board-chaos = Caos
board-barricade = Barricada
board-camp =
    Acampamento: { $count ->
        [1] { $count } grupo
       *[other] { $count } grupos
    }.
board-held =
    Cartas na mão: { $any ->
        [true] { $cards }
       *[false] nenhuma
    }.
board-dead = Mortes: { $heroes }.
board-deck =
    { $count ->
        [1] Resta { $count } carta
       *[other] Restam { $count } cartas
    } de Evento. { guard-lies }
guard-lies =
    { $alone ->
        [true] A Guarda Nacional é a última.
       *[false] A Guarda Nacional está entre as { $last } últimas.
    }
board-undrawn = Eventos que não saíram, em ordem: { $cards }.
hand-no-heroes = Você não tem Heróis.
hand-hero = **{ $hero }**, { $space }.
hand-ability = *{ $name }:* { $rule }
    .brief = { $name }.
hand-no-cards = Você não tem cartas de Destino.
hand-card = 🃏 **{ $title }**. { $rule }
    .brief = 🃏 **{ $title }**.
