primer =
    Fuja de **helicóptero, barco ou pela ponte** antes das bombas, que caem após a rodada { $last } (**{ $shortLast } na partida curta**). Qualquer saída pode faltar.
    
    { "" }**Seu turno.** Um passo, ataque ou caixa custa 1 de fôlego. As armas ficam em caixas, nos prédios.
    
    { "" }**Depois os zumbis** andam ou mordem, e outros vêm das travessas sem vigia.
    
    { "" }**Uma mordida pode infectar**, em segredo. Da rodada { $check } em diante ({ $shortCheck } na curta), de tempos em tempos você mostra uma carta de Infecção. Se ela infectar, você é zumbi.
    
    { "" }**Escape para vencer.** Mas, se alguém infectado sair, vence essa pessoa, com os zumbis.
topic-moving = Andar e empurrar
    .text =
        Um passo ao norte, sul, leste ou oeste custa 1 de fôlego. Escolha o destino, e o caminho mais curto é feito por você; você para antes se algo aparecer à vista. Os vivos passam uns pelos outros, mas não param na mesma casa. Quem joga de zumbi não atravessa os vivos, e ninguém atravessa um zumbi. Passar ao lado de um zumbi não custa nada a mais.
        
        Para **empurrar** alguém vivo, entre na casa da pessoa e pague mais 1 para movê-la um passo. Ela não opina. Ninguém entra em um veículo lotado, nem para empurrar.
topic-doors = Portas e barricadas
    .text =
        Fique em uma porta, ou ao lado da soleira, para abri-la de graça. A primeira tentativa em um prédio rola um dado: 4 ou 5 põe uma barricada em cada porta, e 6 põe duas. A primeira abertura compra uma carta de Interior, que traz zumbis e caixas. Depois disso, todos passam pelas outras portas sem barricada, inclusive os zumbis. As portas não fecham mais.
        
        Uma barricada bloqueia a passagem e a visão. Tire-a por 3 de fôlego, ou quebre-a com um ataque. Ponha uma da mochila por 1 de fôlego, até duas por porta. Os zumbis as quebram com 5 ou 6.
topic-attacking = Atacar
    .text =
        Um ataque custa 1 de fôlego e rola um d8. Um acerto mata um zumbi, quebra uma barricada ou tira 1 de saúde de alguém. **Lutar** repete o ataque até acertar.
        
        Uma diagonal conta 1 para o alcance. Paredes, portas fechadas, barricadas e escombros bloqueiam a visão; peças, não. Uma barricada fica 1 além da soleira, salvo se você estiver ao lado dela. Arma de fogo precisa de munição na mochila.
        
        { $list }
topic-looting = Saque
    .text =
        Em um prédio sem zumbis, abra uma caixa por 1 de fôlego e compre uma carta de Saque. Os prédios com nome já começam com caixas, e algumas cartas dão um extra neles. Uma arma de fogo esgotada no estoque vem como 1 munição.
        
        Portas na cidade de sempre, caixas e extras possíveis:
        { $list }
topic-backpack = A mochila
    .text =
        Você empunha uma arma. Todo o resto tem de caber na grade da mochila, que se arruma sozinha. Trocar de arma ou largar algo é grátis a qualquer momento. O que se larga some.
        
        { $list }
topic-trading = Dar, trocar e revistar
    .text =
        Por 1 de fôlego, troque quanto quiser com alguém ao lado, até fazer outra coisa. Um presente que caiba não pede resposta. Uma troca é uma proposta que a pessoa aceita, recusa ou negocia; você pode desistir e continuar.
        
        Por 1 de fôlego, pegue quanto quiser de um corpo na sua casa.
topic-zombies = A fase dos zumbis
    .text =
        Ela vem após o turno de cada pessoa viva.
        
        { "" }**Chegadas.** Se a pessoa está na rua, olham-se as travessas dessa rua a até 5 casas, fora as que ela percorreu no turno. As que nenhum vivo enxerga estão **sem vigia**. Ali surgem até 1 mais o nível de infecção (arredondado para baixo) zumbis, das mais próximas em diante, no máximo dois por travessa. Há { $figures } peças.
        
        { "" }**Ações.** Cada zumbi ao lado de alguém vivo ataca: 5 ou 6 fere, e 6 também dá uma carta de Infecção. Os demais a até 5 casas dos vivos, com ou sem paredes, dão um passo rumo ao mais próximo, ou atacam a barricada no caminho. Se um puder atacar duas pessoas, escolhe quem está na vez.
        
        Um zumbi que passa três rodadas sem agir vai embora, salvo se veio de um Evento ou já foi jogador.
topic-infection = Cartas de Infecção
    .text =
        Para cada jogador além do primeiro, o baralho tem { $clean } cartas limpas e { $infected ->
            [1] { $infected } infectada
           *[other] { $infected } infectadas
        }. Todos sabem quantas você tem; só você as vê. Uma infectada basta para ter a infecção. A última pessoa viva na cidade não recebe mais cartas.
        
        Cada rodada marcada tem um **teste de cartas**: quem tem cartas mostra e descarta uma. Se ela infectar, passa a jogar como zumbi.
        
        Quem tem a infecção também pode **virar** na própria vez, por 1 de fôlego, com uma mordida grátis em alguém ao lado. Se acertar, a vítima recebe todas as outras cartas.
topic-zombie-players = Jogar como zumbi, e a morte
    .text =
        Quem vira zumbi mantém saúde e fôlego, e só pode andar, morder (5 ou 6 em um d6, 1 de fôlego por tentativa) e comer um corpo (1 de saúde por 1 de fôlego). Não usa itens, não abre prédios, não atravessa vivos nem fichas ocultas e não escapa. Não há fase dos zumbis após seu turno.
        
        Com 0 de saúde, você morreu e perdeu. Quem morre mostra as cartas; se houver uma infectada, o corpo se ergue como zumbi comum, levando os itens.
topic-exits = As três saídas
    .text =
        { "" }**Ponte:** revelada ao ser vista. Encerre o turno nela para escapar.
        { "" }**Cais:** revelado ao ser visto. Embarque; qualquer um a bordo liga o barco por 2 de fôlego.
        { "" }**Heliponto:** fica { FORM($building, "at") }, e é revelado da casa ao lado. Só { $pilot } pode ligá-lo, por 2 de fôlego. { $pilot } espia a carta em segredo ao avistar o prédio, e pode mentir sobre ela.
        
        Um veículo leva todos a bordo e parte uma só vez. Os zumbis mordem quem está nele, mas não embarcam.
        
        { $list }
topic-exploration = Fichas de Exploração
    .text =
        { $sites } de { $tokens } fichas ficam ocultas pelas ruas. Cada uma vira assim que alguém vivo a enxerga. Sempre há como dar a volta.
        
        { $list }
topic-rounds = As rodadas e as bombas
    .text =
        As rodadas contam a partir de 0. A cada rodada marcada, o nível de infecção sobe, sai um Evento e mostram-se cartas de Infecção. { $marks }
        
        Após a rodada { $last } e cada uma das seguintes, vira-se uma carta Sem Tempo. As bombas estão em { $bombs } das { $cards }, e matam todos os vivos na cidade.
        
        { "" }**Partida curta** (regra da casa): todos têm mais { $stamina } de fôlego, e as cartas Sem Tempo começam após a rodada { $shortLast }. { $shortMarks }
topic-winning = Vitória
    .text =
        A partida acaba quando não resta ninguém vivo na cidade, as bombas caem ou se sabe que todas as saídas fecharam. Então todas as cartas são mostradas, e vale a primeira linha que couber:
        
        1. Alguém infectado escapou: vencem os infectados que escaparam e quem joga de zumbi.
        2. Só escapou quem estava limpo: essas pessoas vencem.
        3. Ninguém escapou porque as saídas fecharam: todos perdem.
        4. Ninguém escapou: vence quem joga de zumbi, se houver.
        
        Os mortos nunca vencem, nem quem ficou para trás com vida. Se a última pessoa viva na cidade tem a infecção e a partida acaba antes de ela poder virar, conta como se tivesse virado.
        
        { "" }**A classificação** é nossa: primeiro quem venceu, depois quem fugiu, viveu ou virou, por saúde, e os mortos pela distância a uma saída. No solo, a fuga vale 50, mais 2 por ponto de saúde e 1 por rodada restante.
topic-chat-pace = Ritmo de chat (regra da casa)
    .text =
        Todos jogam o turno ao mesmo tempo, em qualquer ordem. Quando o último encerra, os zumbis chegam e agem uma vez por pessoa viva, tanto quanto agiriam entre os turnos.
        
        Ninguém decide empates: um zumbi que possa morder várias pessoas pega a de mais saúde. Uma troca só segura as duas envolvidas.
        
        { "" }**Quem morreu ou fugiu guia a horda.** A qualquer momento, **assombre** alguém vivo, e o zumbi mais próximo age uma vez a mais por rodada, ou **poupe**, e ele age uma a menos. O desejo vale até você mudar, e ninguém espera por você.
topic-random-map = Cidade nova (regra da casa)
    .text =
        Com a opção **Mapa: uma cidade nova**, uma cidade é construída só para esta partida, e todos a veem inteira desde o início. Prédios, cartas e regras são os mesmos, mas ruas e portas são outras. A largada, as saídas e os pontos de Exploração mudam de lugar.
        
        Cada missão é uma caminhada do tamanho de sempre, e nenhuma ficha de Exploração isola um prédio ou uma saída.
topic-plans = Jogar adiantado
    .text =
        Enquanto espera, você pode deixar o plano “Seguir rumo” a um local, ou “Ficar aqui”. Ele joga seus turnos, e para quando você se fere, há zumbi a até 2 casas, revela-se uma saída ou uma ficha perigosa por perto, alguém vira ou você chega a uma porta. “Abrir caminho” e “Ficar aqui e lutar” também atacam zumbis, e toleram dois por perto, com ou sem horda. Quem é zumbi pode deixar “Caçar”. Nenhum plano olha suas cartas.
        
        A resposta automática “Mostrar uma carta limpa quando eu tiver” responde aos testes na hora. Sem carta limpa, ela mostra uma infectada, então a rapidez não entrega nada.
topic-looting-cards = Cartas de Saque
topic-indoor-cards = Cartas de Interior
topic-mission = Missão: { $name }
    .text =
        { $goal }
        
        { $rules }
topic-character = Personagem: { $name }
    .text = Saúde { $health }, fôlego { $stamina }, mochila de { $width } por { $height }. Começa com { $gear }. { $skill }.
topic-item = Item: { $name }
    .text = { $use } Ocupa { $width } por { $height } na mochila.
topic-event = Evento: { $name }
    .text =
        { "" }*{ $flavour }*
        { $effect }
use-weapon =
    Acerta com { $hit }+ ({ $odds }), alcance { $range }{ $dry ->
        [0] .
        [1] , gasta 1 munição com um 1.
       *[other] , gasta 1 munição com 1 a { $dry }.
    }
use-heal = Recupera { $health } de saúde por 1 de fôlego.
use-block = Bloqueia uma porta por 1 de fôlego.
use-reload = Faz qualquer arma de fogo atirar até uma rolagem baixa gastá-la.
row-weapon =
    - { $weapon }: acerta com { $hit }+ ({ $odds }), alcance { $range }{ $dry ->
        [0] { "" }
        [1] , gasta munição com um 1
       *[other] , gasta munição com 1 a { $dry }
    }
row-landmark = - **{ $building }** ({ $doors }), { boxes }: { $extras }
row-item = - { $item }: { $width } por { $height }, { $stock } no jogo
row-exit =
    - { $exit }, uma destas ao acaso: { $cards }{ $guarded ->
        [true] . Ao achá-la, saem **{ $guards } zumbis**, com 1, 2, 3 ou 4 de vocês vivos (regra da casa)
       *[false] { "" }
    }
row-clear = - Livre: { $count }
row-blocked = - Bloqueio: { $count }
row-horde = - Horda de { $size }: { $count }
row-looting = - { $card }: { $items }
row-looting-zombie = - { $card }: um zumbi surge ao seu lado e ataca
row-indoor =
    - { $card }: { $zombies ->
        [1] { $zombies } zumbi
       *[other] { $zombies } zumbis
    }, { boxes }
row-indoor-by-level = - { $card }: { $zombies } + nível zumbis, { boxes }
level-marks = O nível começa em { $start } e passa a { $marks }.
level-mark = { $level } na rodada { $round }
topic-list = { $list }
