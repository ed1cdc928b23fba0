steps-away =
    a { $steps ->
        [1] um passo
       *[other] { $steps } passos
    } do Centro
hint-block = Os Zeds em { $space } estão { steps-away }, sem ninguém no caminho.
hint-hold = Ali teria { $win } de resistir aos Zeds de { $space }.
    .firing = Dali dá para atirar em { $space }, com { $win } de resistir.
hint-withdraw = Tem { $win } de resistir a { $space }, e vale mais no Centro.
hint-reserve = Do Centro alcança qualquer estrada, e pode coletar enquanto isso.
hint-post = Esta estrada está calma, então há tempo de tomar posição nela.
hint-rich = Rende mais vasculhar { $place } do que a cidade.
hint-component = O Componente Final está lá, e o Antídoto precisa dele.
hint-carry = O Componente Final precisa chegar ao Centro.
hint-patient = Um Cientista no Hospital pode curar um Herói ferido.
hint-attack = Uma vitória faz recuar os inimigos em { $space }, que estão { steps-away }.
    .gates = Os inimigos em { $space } estão a um passo do Centro. Uma vitória os faz recuar.
hint-fire = Os inimigos em { $space } estão { steps-away }, e um tiro não arrisca nada.
    .finish = Com { hit-count }, cai uma unidade em { $space }.
    .rout = Dois danos fariam recuar os Zeds em { $space }.
hint-forage = O estoque é o que mais importa agora: Provisões { $supplies }, Munição { $ammo }.
hint-research = A Pesquisa { $level } traz a Superarma, cujos tiros fazem os Zeds recuar.
    .antidote = Com o Antídoto, as lutas não somam Infecção.
hint-barricade = Vem luta aqui, e +2 de cobertura a põe a seu favor.
hint-restore = Os Surtos começam no Caos mais perto da cidade. Isto remove um pouco.
hint-retrieve = O Antídoto precisa dele, e aí as lutas não somam Infecção.
hint-lead = Refugiados pegos somam Infecção. Os salvos podem ser armados.
hint-heal = Um paciente curado volta à luta.
hint-aid = Um dano a menos pode manter esta unidade na luta.
hint-speech = Uma estrada está para cair, e suas Ações acabaram.
hint-equip = Não custa Ação, e devolve a força aos Civis.
hint-card = Não custa Ação, e agora rende mais que de costume.
hint-end = Nada que ainda dê para fazer melhoraria as coisas.
hint-play = O que ela salva agora vale mais que guardá-la.
hint-keep = É provável que venha um momento pior.
hint-find = É o que mais falta, com Provisões { $supplies } e Munição { $ammo }.
hint-hero = { $role }. Seus outros Heróis vêm por sorteio.
hint-option = É o que mais vale agora, com Provisões { $supplies }, Munição { $ammo }, Infecção { $infection } e Ações { $actions }.
hint-nobody-else = Mais ninguém ganharia com isso.
hint-arm = Seus Civis precisam da força agora.
hint-shelter = No acampamento eles pontuam, e podem ser armados quando fizerem mais falta.
hint-fight-first = Esta ordem de lutas deixa os melhores recuos.
hint-help = É onde mais ajuda: os Zeds mais próximos estão { steps-away }.
    .clear = É onde mais ajuda, antes que venham Zeds.
hint-harm = É a estrada que melhor aguenta. Seus Zeds mais próximos estão { steps-away }.
    .clear = É a estrada que melhor aguenta, pois não tem Zeds.
hint-share = O bando fica com força { $strength }, mas assim é mais fácil desgastá-lo.
    .destroys = Destrói { $foe }, e não sobra bando.
    .splits = Faz uma unidade recuar, o que divide o bando.
    .routs = Faz o bando inteiro recuar.
    .weakens = A força do bando cai de { $from } para { $to }.
hint-hungry =
    { $left ->
        [0] Ela cai, mas qualquer outra faria mais falta.
       *[other] É a que melhor aguenta um dano, e ficaria com { $left }.
    }
hint-mend = É a que mais ganha, com { hit-count } ({ $space }).
    .patient = O que mais rende é tirá-la do Hospital.
hint-foe = Com esta unidade de força { $strength } à frente, é mais fácil segurar a estrada.
hint-flee =
    Há Zeds { $gap ->
        [1] { $gap } passo
       *[other] { $gap } passos
    } atrás deles.
    .unchased = Eles estão { steps-away }, e lá ficam a salvo.
