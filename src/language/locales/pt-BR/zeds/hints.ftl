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
