task =
    { $question ->
        [hero] escolher um Herói
        [actions] dar ordens
        [outbreak] lidar com um Surto
        [shortage] dizer quem passa fome
        [flee] dizer quais Refugiados andam
        [welcome] acolher Refugiados
        [replenish] dizer quem os Refugiados reforçam
        [discharge] dizer quem sai do Hospital
        [patch] dizer quem é medicado
        [advance] dizer quais Zeds vão antes
        [clashes] dizer qual luta vem antes
        [result] aceitar a derrota ou rolar de novo
        [hits] dividir os danos
        [wound] decidir o destino de um Herói
        [repel] dizer quais Zeds param antes
        [where] indicar uma estrada ao Destino
        [find] escolher um achado
       *[effect] decidir o efeito de uma carta
    }
question-hero = Escolha seu primeiro Herói; os outros são sorteados. Primeira vez? Pegue { $hero }.
question-outbreak = Um Surto vai erguer novos Zeds. Impedir com { $title }?
question-shortage = Não há Provisões para comer. Qual unidade sofre um dano?
question-flee =
    { $count ->
        [1] { $count } grupo de Refugiados precisa
       *[other] { $count } grupos de Refugiados precisam
    } andar uma casa. Qual vai?
question-welcome = Chegaram Refugiados. Abrigar, por pontos, ou armar, para reforçar Civis?
question-replenish =
    Quais Civis os Refugiados reforçam? { $count ->
        [1] Resta { $count } uso
       *[other] Restam { $count } usos
    }.
question-discharge = Quem sai do Hospital? Volta ao Centro, em condição de lutar.
question-patch =
    Tirar um dano de qual unidade? { $count ->
        [1] Falta { $count }
       *[other] Faltam { $count }
    }.
question-advance = Só cabem duas unidades de Zeds em uma casa. Qual avança?
question-clashes = Há várias lutas em uma estrada. Qual vem antes?
question-result =
    { $unit }: derrota em { $space }, com { $taken ->
        [1] { $taken } dano
       *[other] { $taken } danos
    }. Jogar { $title } e rolar de novo, com { $chance } de vencer?
question-hits =
    { $hits ->
        [1] Quais Zeds sofrem o dano?
       *[other] Divida { $hits } danos entre os Zeds.
    }
    .won = { $unit }: vitória em { $space }.
    .lost = { $unit }: derrota em { $space }.
    .weaken = Com 3 pontos, os Zeds enfraquecem.
    .rout = A unidade que sofre 2 ou mais recua.
question-wound = { $unit } está para morrer. Jogar { $title } e anular os danos?
question-repel = O bando se divide ao recuar. Quais Zeds param mais perto da cidade?
question-card = **{ $title }**: o que você escolhe?
    .where = **{ $title }**: onde? { $effects }
    .road = **{ $title }**: qual estrada? { $effects }
    .brief = Onde? { $effects }
    .now = Depois vem { $title }. { $rule }
    .kept = Depois você fica com { $title }.
question-find = Os dois dados deram coisas diferentes. Qual você leva?
question-actions = Dê suas ordens.
answer-hero = Força { $strength }. { $role }
answer-road =
    { $count ->
        [1] { $count } unidade
       *[other] { $count } unidades
    } de Zeds, à frente { $condition } em { $space }
    .clear = Sem Zeds
    .yours =
        Suas: { $any ->
            [true] { $units }
           *[false] nenhuma
        }
answer-undefended = Sem defesa
answer-patient = Volta com força { $condition }
answer-piece = Força { $condition }, { $space }
answer-refugees = De { $village }
    .vips = VIPs
    .detail = { $from } → { $to }
answer-share = { $hits } em { $foe }
    .destroys = Destrói { $foe }.
    .leaves = Sobram { $foes }
answer-nobody-else = Deixa os outros como estão. Menos Civis com força total pode poupar comida
answer-play = Jogar a carta
answer-keep = Guardar a carta
answer-arm = Armar
    .detail = Até duas vezes: devolve a força total a Civis, ou os tira do Hospital
answer-shelter = Abrigar
    .detail = Contam para o epílogo, e ainda podem ser armados em outro turno
