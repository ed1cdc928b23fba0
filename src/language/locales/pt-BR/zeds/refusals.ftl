refuse-type-just = Digite apenas `{ $move }`.
refuse-no-actions = Você não tem mais Ações neste turno. Digite `end` para seguir.
refuse-no-question = Não há pergunta a responder. Dê uma ordem, ou digite `end`.
refuse-question-first = Antes você precisa { task }. As respostas são { $answers }.
refuse-no-unit = Diga antes uma unidade sua. { your-units }
refuse-unit-dead = { $unit } morreu. { your-units }
refuse-unit-absent = { $unit } não entrou na defesa. { your-units }
your-units =
    { $any ->
        [true] Você tem { $units }.
       *[false] Não resta nenhuma.
    }
refuse-in-hospital = { $unit } estão no Hospital. Cure-os, ou arme Refugiados, para tê-los de volta.
refuse-moved = { $unit }: não dá para andar de novo neste turno. Andar, atacar, construir e recolher usam o mesmo movimento.
refuse-not-released = { $unit } não deixam a vila até os Zeds entrarem nela. Podem atirar, coletar ou construir.
refuse-no-destination = Diga uma casa após a unidade, como em `{ $example }`. Há também centro, hospital e lab.
refuse-already-there = A unidade já está aí. Diga outra casa.
refuse-enter-start = { $space } é um Início, onde só entram Zeds. Espere eles saírem.
refuse-civilians-indoors = Só Heróis entram no Hospital ou no Laboratório. Mantenha os Civis nas estradas.
refuse-too-far = { $space } fica a { $steps } casas, e o limite para { $unit } é { $most }.
refuse-way-blocked = Zeds ou Caos bloqueiam o caminho ({ $space }). A unidade para na primeira casa assim.
refuse-space-taken = Outra unidade ocupa { $space }, e só cabe uma. Mova-a antes.
refuse-must-attack = Entrar em { $space } é lutar: digite `{ $move }`.
refuse-nobody-to-attack = Não há quem atacar ({ $space }): digite `{ $move }`.
refuse-stealth-fires = { $unit } não atira. Use outra unidade.
refuse-no-gunfire = O Evento deste turno impede os tiros. Ainda dá para atacar.
refuse-no-ammo = Você não tem Munição. Colete mais, ou ataque corpo a corpo.
refuse-fire-indoors = Ninguém atira do Hospital nem do Laboratório. Saia antes.
refuse-no-target = Diga uma casa após a unidade, como em `{ $example }`.
refuse-nothing-to-fire-at = Não há em que atirar ({ $space }). Diga uma casa com Zeds.
refuse-fire-at-start = Não se atira em Zeds que estão no Início. Espere eles saírem.
refuse-out-of-range = { $space } fica a { $steps } casas, e o alcance para { $unit } é { $range }. Chegue mais perto.
refuse-forage-in-chaos = { $space } está em Caos. Restaure a ordem antes de coletar.
refuse-nothing-to-find = Não há o que achar aí ({ $space }). Vasculhe { $places }.
refuse-stealth-builds = { $unit } não constrói. Use outra unidade.
refuse-barricade-in-town = As Barricadas ficam nas estradas, fora da cidade. Leve a unidade para lá antes.
refuse-second-barricade = Esta estrada já tem sua Barricada. Ela fica até os Zeds passarem.
refuse-barricade-cost =
    Uma Barricada custa { $cost ->
        [1] { $cost } Provisão
       *[other] { $cost } Provisões
    }, e você tem { $supplies }. Colete mais.
refuse-stealth-restores = { $unit } não restaura a ordem. Use outra unidade.
refuse-no-chaos = Não há Caos aí ({ $space }). Entrar em uma casa com Caos já restaura a ordem.
refuse-component-elsewhere = Para pegar o Componente Final, leve antes uma unidade até { $place }.
refuse-no-component = Não há Componente Final a pegar. Ele aparece quando a Pesquisa chega a 7.
refuse-name-refugees = Diga a casa deles: { $spaces }.
refuse-no-refugees = Não há Refugiados nas estradas.
refuse-villagers-stay = Os Aldeões não saem de casa até os Zeds tomarem a vila.
refuse-already-led = Cada grupo de Refugiados pode ser guiado uma vez por turno.
refuse-refugees-blocked = Há Zeds no caminho deles. Libere antes a próxima casa.
refuse-nobody-to-arm = Não há Refugiados no acampamento para armar. VIPs nunca lutam.
refuse-armed-already = Só se arma um grupo do acampamento por turno. Tente no próximo.
refuse-too-late-to-arm = O acampamento só pode ser armado antes da primeira Ação. Tente no próximo turno.
refuse-nobody-reduced = Não há Civis enfraquecidos, então ninguém precisa.
refuse-no-scientist = Isso exige { $heroes }, e você não tem Herói Cientista.
refuse-scientist-elsewhere = Antes, um Cientista precisa estar lá: `{ $move }`.
refuse-no-patients = Ninguém no Hospital precisa de cura. Heróis feridos têm de ir até lá.
refuse-research-done = Você tem o Antídoto. Não há mais o que pesquisar.
refuse-needs-component = A Pesquisa não avança até o Componente Final chegar ao Centro.
refuse-science-cost = Da Pesquisa { $level } em diante, isso custa 1 Provisão. Colete antes.
refuse-trial-used = Há um Teste ao Vivo por turno: digite apenas `trial`, ou `research` por uma Ação.
refuse-trial-needs-hero = Um Teste ao Vivo exige { $hero }, no Laboratório.
refuse-speech-given = { $hero } já fez o único Discurso da partida.
refuse-speech-needs-hero = Digite apenas `speech`, com { $hero } no Centro ou em uma casa da Cidade.
refuse-aid-needs-hero = O Socorro exige { $hero }, que não está com você.
refuse-aid-cost = O Socorro custa 1 Provisão, e você não tem. Colete antes.
refuse-aid-out-of-reach = Diga outra unidade ferida na casa de { $hero } ou ao lado. De dentro de um prédio não dá.
refuse-no-cards = Você não tem cartas de Destino. As boas ficam com você quando saem.
refuse-card-not-held = Você tem { $cards }.
refuse-card-useless = Essa carta não serve agora. { $rule }
