change-supplies =
    { $by } { $count ->
        [1] Provisão
       *[other] Provisões
    }
change-actions =
    { $by } { $count ->
        [1] Ação
       *[other] Ações
    }
change-ammo = { $by } Munição
change-infection = { $by } Infecção
change-research = { $by } Pesquisa
modifier-melee = { $by } de vantagem no corpo a corpo
modifier-gunfire = { $by } de força ao atirar
modifier-forage = { $by } nas rolagens de coleta
modifier-science = { $by } nas rolagens de pesquisa e cura
modifier-pace = { $by } casa de movimento
condition-exposed = a cobertura não vale na defesa
condition-frenzy = Zeds que atacam e vencem avançam de novo
condition-no-gunfire = ninguém pode atirar
effect-none = nada acontece
    .sentence = Nada acontece.
effect-change = { $change }
    .sentence = { $change }.
effect-modify = { $modifier } neste turno
    .sentence = { $modifier } neste turno.
effect-exposed = a cobertura não vale na defesa neste turno
    .sentence = A cobertura não vale na defesa neste turno.
effect-frenzy = neste turno, Zeds que atacam e vencem avançam de novo
    .sentence = Neste turno, Zeds que atacam e vencem avançam de novo.
effect-no-gunfire = ninguém pode atirar neste turno
    .sentence = Ninguém pode atirar neste turno.
effect-discharge =
    { $count ->
        [1] { $count } paciente sai
       *[other] { $count } pacientes saem
    } do Hospital
    .sentence =
        { $count ->
            [1] { $count } paciente sai
           *[other] { $count } pacientes saem
        } do Hospital.
effect-patch =
    tire { $count ->
        [1] { $count } dano
       *[other] { $count } danos
    } de unidades fora do Hospital
    .sentence =
        Tire { $count ->
            [1] { $count } dano
           *[other] { $count } danos
        } de unidades fora do Hospital.
effect-hurry =
    { $count ->
        [1] { $count } grupo de Refugiados anda
       *[other] { $count } grupos de Refugiados andam
    } uma casa
    .sentence =
        { $count ->
            [1] { $count } grupo de Refugiados anda
           *[other] { $count } grupos de Refugiados andam
        } uma casa.
effect-hero = um novo Herói chega ao Centro
    .sentence = Um novo Herói chega ao Centro.
effect-muster = novos Zeds surgem no Início de cada estrada sem Zeds
    .sentence = Novos Zeds surgem no Início de cada estrada sem Zeds.
effect-relief = você vence a partida
    .sentence = Você vence a partida.
effect-rise-start = novos Zeds surgem no Início
    .sentence = Novos Zeds surgem no Início.
effect-rise-village = novos Zeds surgem em uma vila
    .sentence = Novos Zeds surgem em uma vila.
effect-rise-site = novos Zeds surgem no marco
    .sentence = Novos Zeds surgem no marco.
effect-rise-outbreak = novos Zeds surgem no Caos mais perto da cidade, ou senão em uma vila
    .sentence = Novos Zeds surgem no Caos mais perto da cidade, ou senão em uma vila.
effect-strike =
    os Zeds da frente sofrem { $hits ->
        [1] { $hits } dano
       *[other] { $hits } danos
    }
    .sentence =
        Os Zeds da frente sofrem { $hits ->
            [1] { $hits } dano
           *[other] { $hits } danos
        }.
effect-wound =
    sua unidade mais distante sofre { $hits ->
        [1] { $hits } dano
       *[other] { $hits } danos
    }
    .sentence =
        Sua unidade mais distante sofre { $hits ->
            [1] { $hits } dano
           *[other] { $hits } danos
        }.
effect-mutate = os Zeds da frente ficam { $trait }
    .sentence = Os Zeds da frente ficam { $trait }.
effect-advance = todos os Zeds avançam
    .sentence = Todos os Zeds avançam.
effect-repel = os Zeds da frente recuam
    .sentence = Os Zeds da frente recuam.
effect-mend = todos os Zeds se curam por completo
    .sentence = Todos os Zeds se curam por completo.
effect-riot = o marco cai no Caos
    .sentence = O marco cai no Caos.
effect-calm = o Caos sem Zeds é removido
    .sentence = O Caos sem Zeds é removido.
effect-fortify = uma unidade sua ganha uma Barricada grátis
    .sentence = Uma unidade sua ganha uma Barricada grátis.
effect-collapse = a Barricada cai
    .sentence = A Barricada cai.
effect-evacuate = os Aldeões fogem e seus Civis são liberados
    .sentence = Os Aldeões fogem e seus Civis são liberados.
effect-maul = o grupo de Refugiados mais distante se perde
    .sentence = O grupo de Refugiados mais distante se perde.
effect-raiders = os Saqueadores chegam pelo Início
    .sentence = Os Saqueadores chegam pelo Início.
effect-vips = Sobreviventes VIP surgem no Início
    .sentence = Sobreviventes VIP surgem no Início.
effect-component = o Componente Final aparece no marco
    .sentence = O Componente Final aparece no marco.
effect-on = para { $where }, { $effects }
    .sentence = Para { $where }, { $effects }.
effect-if-held = se { $place } estiver sem Zeds e sem Caos, { $held }
    .sentence = Se { $place } estiver sem Zeds e sem Caos, { $held }.
effect-if-lost = se Zeds ou Caos tomarem { $place }, { $lost }
    .sentence = Se Zeds ou Caos tomarem { $place }, { $lost }.
effect-held-or-lost = se { $place } estiver sem Zeds e sem Caos, { $held }; senão, { $lost }
    .sentence = Se { $place } estiver sem Zeds e sem Caos, { $held }; senão, { $lost }.
effect-roll = role um dado: com { $from }+, { $high }; senão, { $low }
    .sentence = Role um dado: com { $from }+, { $high }; senão, { $low }.
effect-choose = escolha: { $options }
    .sentence = Escolha: { $options }.
effect-option = { $option } ({ $effects })
effect-repeated = { $effect } (×{ $times })
where-fate = uma estrada sorteada pelo Destino
where-every = todas as estradas
where-chosen = uma estrada à sua escolha
where-strongest = a estrada com os Zeds mais fortes
where-weakest = a estrada com os Zeds mais fracos
where-road = a estrada { FORM($road, "of") }
event-rule =
    { $when ->
        [refugees] Na hora
        [outbreak] Antes do teste de Surto
        [supplies] Antes de a cidade comer
        [zeds] Antes de os Zeds andarem
       *[actions] Antes das suas Ações
    }: { $effects }
event-refugees = Refugiados que andam: { $count }
event-outbreak = Surto: com Infecção { $from }+
    .no = Surto: não
event-eat = Comer uma Provisão: com { $from }+ Civis de força total
    .always = Comer uma Provisão: sim
    .never = Comer uma Provisão: não
event-zeds = Zeds andam: { $roads }
    .none = Zeds andam: nenhum
event-road-twice = { $road } ×2
event-arrivals = Depois, novos Zeds no Início de: { $roads }
event-actions = Ações: { $count }
fate-on-road = Nessa estrada: { $effects }
fate-between-actions = Jogue entre Ações: { $effects }
fate-lost-fight = Jogue ao perder um corpo a corpo: role de novo.
fate-outbreak = Jogue em um Surto: a Infecção ainda cai, mas não surgem Zeds nem sai Destino.
fate-breach = Joga-se sozinha quando os Zeds entrariam no Centro: eles perdem esse passo.
fate-fatal-hit = Jogue quando um Herói morreria: ele não sofre esses danos.
