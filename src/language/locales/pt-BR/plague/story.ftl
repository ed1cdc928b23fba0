story-commands = { $player } comanda os zumbis.
story-plays = { $player } joga com { $humans }.
story-moved = { $who } vai para { $cell }.
story-held = { $who } fica no lugar.
story-searched = { $who } revista { FORM($place, "the") }: **{ $find }**. { $text }
    .nothing = { $who } revista { FORM($place, "the") }: não resta nada.
story-drew = { $who } compra outro achado: **{ $find }**. { $text }
    .nothing = { $who } compra outro achado: não resta nada.
story-found-keys = { $who } acha também as **Chaves**!
story-aimed = { $who } mira.
story-shot = { $who } atira em { $zombie } com { FORM($weapon, "the") } (🎲 { $roll }): { $result }.
story-swung = { $who } golpeia { $zombie } com { FORM($weapon, "the") } (🎲 { $roll }): { $result }.
story-punched = { $who } golpeia { $zombie } de mãos nuas (🎲 { $roll }): { $result }.
roll =
    { $aimed ->
        [true] { $die }, +1 da mira
       *[false] { $die }
    }
    .second = { roll }; o segundo dado tem de repetir: { $second }
result-killed = **matou**
result-pushed = empurrou
result-staggered = acertou, mas ele não tem para onde recuar
result-missed = errou
result-turn-lost = **Ops!** Um escorregão, e lá se vai o resto do turno
result-action-lost = **Ops!** Um escorregão, e lá se vai a ação
result-emptied = **Ops!** A arma fica vazia até a recarga
result-misfired = **Ops!** A arma falha, mas ainda atira
result-kicked-back = **Ops!** Lá se vai uma vida, pois { FORM($weapon, "the") } dá um coice
story-sprayed =
    .zombie =
        O tiro se espalha até { $target } (🎲 { $die }): { $hit ->
            [true] **matou**
           *[false] errou
        }.
    .human =
        O tiro se espalha até { $target } (🎲 { $die }): { $hit ->
            [true] **feriu**
           *[false] errou
        }.
story-reloaded = { $who } recarrega.
story-hurried =
    { $who } usa { FORM($item, "the") } e ganha mais { $actions ->
        [1] { $actions } ação
       *[other] { $actions } ações
    }.
story-healed =
    { $who } usa { FORM($item, "the") }. { $other } agora tem { $lives ->
        [1] { $lives } vida
       *[other] { $lives } vidas
    }.
story-revived =
    { $who } usa { FORM($item, "the") }. { $other } acorda com { $lives ->
        [1] { $lives } vida
       *[other] { $lives } vidas
    }.
story-gave = { $who } dá { FORM($item, "the") } a { $other }.
story-took = { $who } pega { FORM($item, "the") }.
    .from = { $who } pega { FORM($item, "the") } de { $other }.
story-dropped = { $who } larga { FORM($item, "the") } em { $cell }.
    .gone = { $who } joga fora { FORM($item, "the") }.
story-lifted = { $who } põe { $other } nos ombros.
story-lowered = { $who } põe { $other } no chão.
story-barricaded = { $who } barrica { FORM($opening, "the") }.
story-unbarred = { $who } libera { FORM($opening, "the") }.
story-broke =
    .smash = **A barricada da { $opening } é destruída.**
    .crowd = **A barricada da { $opening } cede a { $crowd } zumbis ou mais.**
story-car-opened = **Todos os locais foram revistados. O carro está aberto.**
story-boarded = { $who } está no carro.
story-alighted = { $who } sai em { $cell }.
story-cranked =
    { $who } tenta dar a partida (🎲 { $die }): { $started ->
        [true] **pegou!**
       *[false] o motor engasga e morre.
    }
story-marched =
    { $zombies ->
        [0] Os zumbis ficam onde estão.
        [1] 1 zumbi se arrasta.
       *[other] { $zombies } zumbis se arrastam.
    }
story-mauled =
    { $zombies } { $count ->
        [1] ataca
       *[other] atacam
    } { $who }
    .outright = { story-mauled }, que não pode se esquivar.
    .wounded =
        { story-mauled } (🎲 { $dice }): **{ $wounds ->
            [1] { $wounds } ferimento
           *[other] { $wounds } ferimentos
        }**, { $lives ->
            [1] resta { $lives } vida
           *[other] restam { $lives } vidas
        }.
    .unharmed = { story-mauled } (🎲 { $dice }): sem dano.
    .unconscious = { story-mauled } (🎲 { $dice }).
story-haunted = { $player } assombra { $who } e envia { $zombies }.
    .car = { $player } assombra o carro e envia { $zombies }.
story-fainted = **{ $who } desmaia.**
story-died = **{ $who } morre** e se ergue como { $zombie } em { $cell }.
story-spawned = { $zombie } surge em { $cell }.
ending-escaped = O carro arranca na rodada { $round }.
ending-sealed = A casa é selada na rodada { $round }.
ending-fallen = O último humano cai na rodada { $round }.
ending-overrun = Após a rodada { $round }, os mortos da cidade invadem tudo.
ending-humans-win = **Os humanos vencem:** { $players }, com { $humans }.
ending-zombies-win = **Os zumbis vencem:** { $player }.
ending-zombies-lose = Os zumbis perdem: { $player }.
ending-places = Classificação: { $places }.
    .one = { $place }º { $player }
ending-score = Pontos: { $score }.
ending-left-behind = Para trás: { $humans }.
ending-dead = Mortes: { $humans }.
