button-move = { $unit } → { $space }
button-fire = { $unit }: tiro { $space } · { $chance }
button-attack =
    { $mortal ->
        [true] { $unit } ⚔ { $space } · { $win }, morte { $die }
       *[false] { $unit }: ataque { $space } · { $win }
    }
button-research = Pesquisar · { $chance }
button-heal = Curar · { $chance }
button-barricade =
    Barricar { $space } · { $cost ->
        [1] { $cost } Provisão
       *[other] { $cost } Provisões
    }
button-last-food = { $label } · fim da comida!
button-repeat = ×{ $times }
button-finish =
    { $times ->
        [1] + fim
       *[other] ×{ $times } + fim
    }
layout-answers = Todas as respostas, com detalhes…
layout-last-food = { $button } gastaria sua última comida.
layout-spent = Você não tem mais Ações neste turno.
page-fight = Atirar…
    .prompt = Um tiro custa 1 Munição e é seguro. Atacar pode repelir, mas você pode se ferir.
    .menu = Todos os tiros e ataques…
    .why = Nenhuma unidade pode atirar nem atacar agora. O tiro pede Munição e Zeds ao alcance; o ataque, uma unidade que ainda chegue até eles.
page-move = Mover…
    .prompt = Quem anda? Heróis vão até 4 casas, e Civis, 2.
    .menu = Todos que podem andar…
    .why = Ninguém pode andar agora. Cada unidade anda uma vez por turno, e Civis com cadeado esperam os Zeds.
page-work = Tarefas…
    .prompt = Colete, construa, pesquise, cure, ou use carta ou habilidade.
    .menu = Todas as tarefas, cartas e habilidades…
    .why = Não há tarefa a fazer agora. Para coletar, uma unidade precisa ocupar { $places }.
page-attack = Atacar { $place }
page-where = Para onde você manda { $unit }? As casas verdes estão ao alcance.
    .menu = Todas as casas ao alcance…
