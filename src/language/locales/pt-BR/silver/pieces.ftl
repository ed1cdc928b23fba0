skill-none = Não tem habilidade especial
skill-fly = Pilota o helicóptero e espia o heliponto em segredo
skill-treat = Com um curativo, cura { $self } em si ou { $others } em alguém ao lado
skill-wreck = Tira uma barricada por { $cost } de fôlego, e não 3
skill-scavenge = Começa com { looting-cards }
skill-brawl = Soma { $bonus } às rolagens com { $weapons }
skill-cheer = Amigos que começam a até { $range } casas ganham { $stamina } de fôlego
pitch-fly = Pilota o helicóptero. Espia o heliponto
pitch-treat = Cura mais, até amigos
pitch-wreck = Rápido com barricadas
pitch-cheer = Amigos por perto ganham { $stamina } de fôlego
pitch-gear = Começa com { $items }
pitch-both = { $armed }. { $able }
looting-cards =
    { $count ->
        [1] { $count } carta
       *[other] { $count } cartas
    } de Saque
item-one = { $name }
item-plural = { $name }
item-count = { $plural } ×{ $count }
item-fists = punhos
    .title = Punhos
item-teeth = dentes
no-items = nada
no-weapon = nenhuma arma
boxes =
    { $count ->
        [1] { $count } caixa
       *[other] { $count } caixas
    }
barricades =
    { $count ->
        [1] { $count } barricada
       *[other] { $count } barricadas
    }
