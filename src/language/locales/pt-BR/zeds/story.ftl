hit-count =
    { $hits ->
        [0] nenhum dano
        [1] 1 dano
       *[other] { $hits } danos
    }
story-chose =
    { $question ->
        [hero] { $player } escolhe **{ $answer }**.
        [outbreak] { $player } lida com um Surto: { $answer }.
        [shortage] { $player } diz quem passa fome: { $answer }.
        [flee] { $player } diz quais Refugiados andam: { $answer }.
        [welcome] { $player } acolhe Refugiados: { $answer }.
        [replenish] { $player } diz quem os Refugiados reforçam: { $answer }.
        [discharge] { $player } diz quem sai do Hospital: { $answer }.
        [patch] { $player } diz quem é medicado: { $answer }.
        [advance] { $player } diz quais Zeds vão antes: { $answer }.
        [clashes] { $player } diz qual luta vem antes: { $answer }.
        [hits] { $player } divide os danos: { $answer }.
        [wound] { $player } decide o destino de um Herói: { $answer }.
        [repel] { $player } diz quais Zeds param antes: { $answer }.
        [where] { $player } indica uma estrada ao Destino: { $answer }.
        [find] { $player } escolhe um achado: { $answer }.
       *[effect] { $player } decide: { $answer }.
    }
story-moved = { $player } manda { $unit } para { $place }.
story-charged = { $player } manda { $unit } ao ataque em { $space }.
story-led = { $player } guia { $folk } até { $place }.
story-fired = { $player } usa { $unit } para atirar em { $space }, com { $odds }. { $dice }: **{ hit-count }**.
story-built =
    { $player } usa { $unit } para barricar { $place }, por { $cost ->
        [1] { $cost } Provisão
       *[other] { $cost } Provisões
    }.
story-restoring = { $player } usa { $unit } para pacificar { $place }.
story-retrieved = { $player } usa { $unit } para pegar o **Componente Final**.
story-aided = { $player } manda { $medic } socorrer { $unit }: um dano a menos, por 1 Provisão.
story-foraged =
    { $player } usa { $unit } para vasculhar { $place }. { $dice }{ $empty ->
        [true] : nada.
       *[false] .
    }
story-researched =
    { $player } manda { $unit } pesquisar{ $cost ->
        [0] { "" }
       *[other]
            { " " }por { $cost ->
                [1] { $cost } Provisão
               *[other] { $cost } Provisões
            }
    }, precisando de { $need }+. { $dice }: { successes }.
story-healed =
    { $player } manda { $unit } curar{ $cost ->
        [0] { "" }
       *[other]
            { " " }por { $cost ->
                [1] { $cost } Provisão
               *[other] { $cost } Provisões
            }
    }, precisando de { $need }+. { $dice }: { successes }.
successes =
    { $successes ->
        [0] sem sorte
        [1] **sucesso**
       *[other] **sucesso duplo**
    }
story-played = { $player } joga **{ $title }**.
story-speech = { $player } põe { $hero } na escadaria da prefeitura: +{ $actions } Ações.
story-trial = { $player } autoriza um Teste ao Vivo. Infecção +{ $infection }.
story-equipped = { $player } arma Refugiados do acampamento.
story-ended = { $player } encerra o turno.
story-stocked =
    Os mortos marcham para { $town }. A cidade conta { $supplies } ({ $suppliesDice }) e { $ammo } de Munição ({ $ammoDice }){ $saved ->
        [true] , com { $extra } de cada que tinha guardado
       *[false] { "" }
    }.
story-heroes = { $heroes } também se apresentam.
story-turn = **Turno { $turn }: { $title }** · *{ $story }* { $effects }{ $idle ->
        [true] { " " }**Esta carta não dá Ações.**
       *[false] { "" }
    }
story-changed = { $change }, total { $now }.
story-unchanged =
    { $stock ->
        [supplies] Provisões
        [ammo] Munição
        [infection] Infecção
        [research] Pesquisa
       *[actions] Ações
    }: ainda { $now }.
story-ate = A cidade come uma Provisão e fica com { $left }.
story-found = Achado: **{ $find }**.
story-rolled = A rolagem da carta: { $dice }.
story-outbreak = ☣️ **Surto!** A Infecção é { $infection }, e neste turno basta { $from } para erguer novos Zeds. Ela cai { $relief }.
story-fated = O Destino escolhe a estrada { FORM($road, "of") }.
story-fate =
    { $kept ->
        [true] Você guarda uma carta de Destino
       *[false] Destino
    }: **{ $title }** · *{ $story }* { $rule }
story-rescued = A carta **{ $title }** é jogada. *{ $story }*
    .breach = Ela mantém os Zeds de { $space } fora do Centro, só desta vez.
story-skipped = Ignorado, pois nada mudaria: { $effect }.
    .road = Ignorado, pois nada mudaria na estrada { FORM($road, "of") }: { $effect }.
    .riot = { $place } já está em Caos.
story-advanced =
    Os { $raiders ->
        [true] Saqueadores
       *[false] Zeds
    } avançam: { $strides }.
    .doubled = Esta carta move alguns Zeds **duas vezes**: { $strides }.
    .fast = Os Zeds **Velozes** dão um passo extra: { $strides }.
    .frenzy = Em **frenesi**, os Zeds vitoriosos seguem em frente: { $strides }.
story-repelled =
    Os { $raiders ->
        [true] Saqueadores
       *[false] Zeds
    } recuam: { $strides }.
story-decoy =
    { $hero } serve de Isca. { $dice }: { $held ->
        [true] os Zeds se confundem e ficam onde estão
       *[false] os Zeds continuam vindo
    }.
story-attack =
    ⚔️ { $unit } ({ $ours }) contra { $raiders ->
        [true] Saqueadores
       *[false] Zeds
    } ({ $theirs }), disputando { $place }.
story-defence =
    ⚔️ { $raiders ->
        [true] Saqueadores
       *[false] Zeds
    } ({ $theirs }) atacam { $unit } ({ $ours }), disputando { $place }.
story-odds = Chances: { $odds }.
story-roll =
    { $dice }: { $raiders ->
        [true]
            os Saqueadores { $won ->
                [true] **vencem**
               *[false] **perdem**
            }
       *[false]
            você { $won ->
                [true] **vence**
               *[false] **perde**
            }
    }. Causado: { hit-count }; sofrido: { hits-taken }.
hits-taken =
    { $taken ->
        [0] nenhum
       *[other] { $taken }
    }
story-result = Danos no atacante / defensor: { $attacker } / { $defender }.
story-bitten = Infecção +1.
story-rerolled = De novo. { $roll }
story-tough =
    { $hero } é Durão, e com { $dice } { $hits ->
        [0] não ignora
       *[other] ignora
    } { hit-count }.
story-stench = O Fedor cobre { $unit } em { $space }. { $dice }: { hit-count }.
story-struck = Os Zeds que ocupam { $place }: { hit-count }.
story-mutated = { $foe } em { $space } agora são **{ $trait }**: { $rule }.
story-looted = Os Saqueadores pilham a cidade e saem com { $find }.
foe-placed = { $foe } ({ $strength }) surgem e ocupam { $place }.
foe-destroyed = { $foe } são **destruídos**.
foe-mended = { $foe } que ocupam { $place } estão inteiros de novo.
unit-joined = **{ $unit }** entra na defesa.
unit-released =
    { $unit } já { $hero ->
        [true] pode
       *[false] podem
    } deixar a vila.
unit-reduced =
    { $unit } { $hero ->
        [true] se fere e cai
       *[false] caem
    } para força { $strength }.
unit-hospitalised =
    { $unit } { $hero ->
        [true] vai
       *[false] vão
    } para o Hospital.
unit-killed = 💀 **{ $unit } morre** defendendo { $place }.
unit-retreated =
    { $unit } { $hero ->
        [true] recua
       *[false] recuam
    } para { $place }.
unit-hurt =
    { $unit } { $hero ->
        [true] sofre
       *[false] sofrem
    } dano defendendo { $place }.
unit-hungry =
    Não há o que comer. { $unit } { $hero ->
        [true] sofre
       *[false] sofrem
    } um dano.
unit-patched =
    { $unit } se { $hero ->
        [true] recupera
       *[false] recuperam
    } de um dano.
unit-replenished =
    { $unit } { $hero ->
        [true] volta
       *[false] voltam
    } à força total.
unit-discharged =
    { $unit } { $hero ->
        [true] sai
       *[false] saem
    } do Hospital para o Centro.
unit-restored =
    { $unit } { $hero ->
        [true] pacifica
       *[false] pacificam
    } { $place }. Infecção +1.
unit-delivered =
    { $unit } { $hero ->
        [true] traz
       *[false] trazem
    } o **Componente Final** para casa.
folk-appeared = { $folk } alcançam { $place }, correndo para a cidade.
folk-fled = { $folk } fogem para { $place }.
folk-moved = { $folk } alcançam { $place }.
folk-stumbled = Eles têm de atravessar o Caos. Infecção +1.
folk-arrived = { $folk } chegam ao Centro. Infecção +1.
folk-sheltered = Eles se instalam no acampamento.
folk-eaten = 💀 { $folk } são pegos ao cruzar { $place }. Infecção +2.
folk-lost = 💀 { $folk } se perdem ao cruzar { $place }.
space-chaos = 🔥 { $place } cai no Caos.
space-calmed = A ordem volta para { $place }.
space-fortified = Uma Barricada passa a proteger { $place }.
space-unbarricaded = Cai a Barricada que protegia { $place }.
space-component = O Antídoto precisa do **Componente Final**. Onde ele está: { $place }.
notice-super-weapon = **A Superarma está pronta:** +1 de força ao atirar e +1 de vantagem ao atacar. Um tiro com 2 danos agora faz os Zeds recuar.
notice-super-weapon-lost = A Superarma se perdeu.
notice-antidote = **Eureca! Você tem o Antídoto.** As lutas não espalham mais Infecção.
notice-antidote-lost = O Antídoto se perdeu.
notice-component-lost = O **Componente Final** se perde com essa Pesquisa.
notice-cup-empty = Todas as unidades de Zeds já saíram, então não vêm mais.
notice-won = **A Guarda Nacional entra em { $town }.**
notice-lost = **Os Zeds estão no Centro da Cidade.**
