refuse-extra-words = Digite apenas `{ $move }`.
refuse-humans-only = Essa jogada é dos humanos. Você comanda os zumbis: tente `advance`.
refuse-zombies-only = Só quem joga de zumbi comanda os zumbis.
refuse-no-human = Diga primeiro quem age: `{ $form }`. Você joga com { $yours }.
refuse-not-yours = { $who } é de outra pessoa. Você joga com { $yours }.
refuse-dead = { $who } morreu.
refuse-unconscious = { $who } está inconsciente até receber cura.
refuse-two-weapons = { $who } só pode ter uma arma. Largue ou dê a outra antes.
refuse-slipped = { $who } escorregou e não faz mais nada nesta rodada, nem o que é grátis.
refuse-no-actions = { $who } não tem mais ações nesta rodada.
refuse-carrying = { $who } está carregando { $other }. Ponha no chão antes: é grátis.
refuse-in-car = { $who } está no carro e precisa sair antes, com `leave`.
refuse-no-cell =
    Diga um { $edition ->
        [hex] hexágono
       *[square] quadrado
    } por letra e número, de A1 a { $last }.
refuse-already-there = { $who } já está em { $cell }.
refuse-cell-filled =
    Há um obstáculo em { $cell }: { $obstacle }. Escolha um { $edition ->
        [hex] hexágono
       *[square] quadrado
    } ao lado.
refuse-cell-taken =
    { $cell } está ocupado. Escolha um { $edition ->
        [hex] hexágono
       *[square] quadrado
    } livre.
refuse-no-route = Peças ou barricadas bloqueiam todos os caminhos até { $cell }.
refuse-too-far =
    { $cell } fica a { $steps ->
        [1] { $steps } passo
       *[other] { $steps } passos
    }, e { $who } pode dar { $limit } com { $actions ->
        [1] { $actions } ação
       *[other] { $actions } ações
    }.
the-place = { FORM($place, "the") }
the-place-at = { FORM($place, "the") } ({ $cell })
places-left =
    { $count ->
        [0] Não lhe resta nenhum.
       *[other] Ainda pode revistar { $left }.
    }
refuse-searched = { $who } já revistou { FORM($place, "the") }. { places-left }
refuse-far-from-site =
    { $who } precisa estar ao lado de um local de busca{ $edition ->
        [hex] .
       *[square] , sem ser na diagonal.
    } { places-left }
refuse-no-zombie = Diga um zumbi do tabuleiro pelo número, como `z3`.
refuse-out-of-reach =
    { $zombie } está fora de alcance. Ele precisa estar ao lado de { $who }{ $edition ->
        [hex] { "" }
       *[square] , sem ser na diagonal
    }, sem nada no meio.
refuse-hit-from-car = { $zombie } está fora de alcance. Ele precisa estar em uma porta do carro.
refuse-no-gun = { $who } não tem arma de fogo. Use `attack` em um zumbi ao lado.
refuse-gun-empty = Não há balas. Recarregue { FORM($gun, "the") }, ou use `attack`.
refuse-shoot-from-car = De dentro do carro, só dá para atirar em um zumbi que esteja na porta.
refuse-out-of-range = { $zombie } está a { $distance }, e { FORM($gun, "the") } alcança { $range }.
refuse-out-of-sight = { $zombie } está atrás de uma parede, barricada ou arbusto.
refuse-already-aiming = { $who } já está mirando.
refuse-no-action-after-aim = Mirar deixaria { $who } sem ação para atacar.
items-held =
    { $count ->
        [0] { $who } não leva nada.
       *[other] { $who } leva { $held }.
    }
refuse-no-item = Diga um item. { items-held }
refuse-lacks-item = { $who } não tem { $item }. { items-held }
refuse-give-whom = Diga quem recebe: `{ $move } NOME`.
refuse-cannot-receive = { $other } não está em condições de receber.
refuse-far-from-receiver = { $other } precisa estar ao lado de { $who }, sem nada no meio.
refuse-receiver-armed = { $other } já tem uma arma e precisa largá-la antes.
refuse-weapon-first = { $who } precisa se desfazer de uma arma antes.
refuse-drop-keys = Ninguém foge sem as Chaves. Dá para entregá-las, mas não largá-las.
refuse-take = { $who } só pode pegar um item que esteja sob seus pés ou, por 1 ação, de um humano inconsciente ao lado: `{ $move } ITEM NOME`.
refuse-use-keys = As Chaves se usam com `start`, de dentro do carro.
refuse-use-weapon = Uma arma se usa com `attack` ou `shoot`.
refuse-too-dear =
    Usar { FORM($item, "the") } custa { $cost ->
        [1] { $cost } ação
       *[other] { $cost } ações
    }, e { $who } tem { $actions }.
refuse-nothing-to-reload = { $who } não tem arma que precise de recarga.
refuse-unhurt = { $who } não tem ferimentos.
refuse-far-from-patient =
    { $other } precisa estar ao lado de { $who }{ $edition ->
        [hex] { "" }
       *[square] , sem ser na diagonal
    }, e não nos ombros de alguém.
refuse-lift-whom = Diga qual humano inconsciente carregar.
refuse-can-walk = { $other } consegue andar. Só se carrega quem está inconsciente.
refuse-not-lying = { $other } não está no chão.
refuse-far-from-fallen =
    { $who } precisa estar ao lado de { $other }{ $edition ->
        [hex] .
       *[square] , sem ser na diagonal.
    }
refuse-lower-where =
    { $edition ->
        [hex] Diga um hexágono livre ao lado de { $who }.
       *[square] Diga um quadrado livre ao lado de { $who }, sem ser na diagonal.
    }
refuse-not-carrying = { $who } não está carregando ninguém.
refuse-no-opening = Diga uma porta ou janela: { $openings }.
refuse-barricaded = A { $opening } já tem barricada.
refuse-not-barricaded = A { $opening } não tem barricada.
refuse-far-from-opening = A { $opening } fica entre { $cells }. Vá a um dos dois antes.
refuse-already-in-car = { $who } já está no carro.
refuse-car-shut = O carro fica fechado até alguém revistar { $places }.
refuse-far-from-car = { $who } precisa estar em uma porta lateral, em { $doors }.
refuse-no-keys = Só quem tem as Chaves liga o carro, e { $who } não as tem.
refuse-board-first = { $who } precisa entrar no carro antes, com `board`, por { $doors }.
refuse-no-free-door = Diga uma porta do carro que esteja livre: { $doors }.
refuse-not-in-car = { $who } não está no carro.
refuse-last-to-act = Só falta { $who } agir. Use `end`.
refuse-end-with-two-weapons = { $who } só pode ter uma arma. Largue a outra antes.
refuse-zombies-advance = Os zumbis encerram o turno com `advance`.
refuse-too-few-zombies =
    Você só tem { $zombies ->
        [1] { $zombies } zumbi
       *[other] { $zombies } zumbis
    }. Use `send all`.
refuse-send-form = Digite `send`, depois { $groups }, depois um destes: { $targets }. Só `all` combina com `hunt` e `hold`.
refuse-already-picked = { $zombie } já foi escolhido. Dê-lhe uma ordem com `order`.
refuse-pick-which =
    { $count ->
        [0] É preciso dizer um zumbi seu, e você não tem nenhum.
       *[other] Diga um dos seus zumbis: { $zombies }.
    }
refuse-pick-first = Escolha o zumbi antes, como em `pick z3`, e dê a ordem com `order`.
refuse-no-goal =
    Diga um { $edition ->
        [hex] hexágono
       *[square] quadrado
    } a até { $steps } passos de { $zombie }, ou um destes: { $targets }.
refuse-needs-event = Isso exige o evento { $card }, que pode sair em uma busca.
refuse-no-such-event = Nenhuma carta deste baralho permite isso.
refuse-no-barricade =
    { $count ->
        [0] É preciso dizer uma barricada, e ainda não há nenhuma.
       *[other] Diga uma barricada: { $barricades }.
    }
refuse-no-room =
    { $count ->
        [0] É preciso um cômodo sem peças, e agora não há nenhum.
       *[other] Diga um cômodo sem peças: { $rooms }.
    }
refuse-haunt-fallen = Só assombra quem perdeu todos os seus humanos, e só no ritmo de chat.
refuse-haunt-again = Você já assombrou nesta rodada.
refuse-haunt-whom = Diga um destes: { $targets }.
refuse-haunt-nobody = Só os zumbis que estão caçando ouvem você, e todos têm outras ordens.
refuse-head-form = Diga quem vai, e para onde: `{ $example }`. Os locais são { $places }.
refuse-head-arrived = { $who } já está lá.
refuse-head-barricade = Há uma barricada no caminho de { $who }. Tire-a ou dê a volta.
refuse-head-blocked = Outras peças bloqueiam { $who }. Abra caminho, espere ou dê a volta.
refuse-direct-form = Diga um zumbi e depois o objetivo: `{ $verb } z1 hunt`. Os objetivos são { $targets }.
