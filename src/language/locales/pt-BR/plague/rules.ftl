primer =
    Uma pessoa comanda os zumbis. As outras jogam com os humanos.
    
    { "" }**Os humanos vencem** revistando os locais marcados, entrando no carro e tirando 6 para ligá-lo (nos hexágonos, com as Chaves). Só vence quem está dentro. **Os zumbis vencem** se nenhum humano estiver consciente, ou após a rodada { $lastRound }.
    
    Cada humano tem { $squareActions } ações ({ $hexActions } nos hexágonos): andar, buscar, atacar, curar ou barricar. Depois cada zumbi tem { $zombieActions }: um passo, ou um ataque que tira uma das { $lives } vidas com { $woundsOn }+. Os mortos se erguem.
    
    Mãos nuas quase não servem: ache uma arma. Nos botões, ⚡ é o custo em ações e ⚠, os ataques arriscados.
topic-editions = Quadrados e hexágonos
    .text =
        { "" }**Quadrados:** { $squareActions } ações, cada uma de até { $squareStride } quadrados. Um ataque a humano inconsciente mata sem dado. Um Ops no corpo a corpo encerra o turno dele. Todo item custa 1 ação. O carro dispensa Chaves.
        
        { "" }**Hexágonos:** { $hexActions } ações, cada uma de { $hexStride ->
            [1] { $hexStride } hexágono
           *[other] { $hexStride } hexágonos
        }. Um ataque a humano inconsciente mata com { $hexFinishOn }+. Um Ops no corpo a corpo custa só aquela ação. Um achado pode ter custo próprio. O carro exige as Chaves.
        
        { $houses }
topic-moving = Movimento
    .text =
        Escolha o destino, e o humano vai pelo caminho mais curto. Nos quadrados, uma ação dá dois passos, sem diagonais, e o passo não usado se perde. Nos hexágonos, dá um.
        
        Portas e janelas servem a todos, salvo com barricada. Paredes, móveis, arbustos, o carro e as outras peças, mesmo amigas, bloqueiam.
        
        Seu turno acaba sozinho quando seus humanos ficam sem ações. Digite `move { $human } h12`; `rest { $human }` abre mão das ações desse humano, e `end`, das de todos.
topic-searching = Buscas e achados
    .text =
        Fique ao lado de um local marcado, sem ser na diagonal, e gaste uma ação para comprar um achado. Cada humano pode revistar cada local uma vez. O baralho nunca é reembaralhado. O carro abre quando alguém já revistou cada local.
        
        Todos veem o que todos levam. Um humano fica com uma arma e quantos outros itens quiser. Passar um item custa 1 ação e vale na diagonal. Largar é grátis, e o item some, a menos que a mesa prefira deixá-lo no tabuleiro (só nos quadrados).
topic-fighting = Combate
    .text =
        Um ataque é 1 ação e um dado. O corpo a corpo alcança um zumbi ao lado, sem diagonais. Um tiro exige alcance e linha livre: paredes, barricadas e arbustos bloqueiam; peças e móveis, não.
        
        Tire o número da arma ou mais para matar. Um 5 que não mata empurra o zumbi, e os que estiverem em fila atrás. De mãos nuas, um 5 ou 6 só vale se um segundo dado repetir. Mirar custa 1 ação e soma 1 ao seu próximo ataque no turno.
        
        { "" }**Ops.** Um 1 no dado sempre falha. A arma de fogo fica vazia até a recarga, embora quase todas sirvam de porrete. No corpo a corpo, você perde o resto do turno nos quadrados, até as ações grátis, e só aquela ação nos hexágonos.
topic-weapons = Armas
    .text = { $cards }
topic-events = Eventos
    .text =
        { $cards }
        
        Uma carta dos zumbis se perde se não for usada no turno seguinte deles. Uma barricada grátis espera a próxima dos humanos.
topic-lives = Vidas, cura e carregar
    .text =
        Um humano tem { $lives } vidas e perde uma por ferimento. Com 0, fica inconsciente. Aí um ataque de zumbi mata na hora nos quadrados, ou com { $hexFinishOn }+ nos hexágonos, e ele se ergue como zumbi.
        
        A cura o acorda, sem ações até a próxima rodada; nos hexágonos, um item grátis que dê ações permite agir na hora. Um amigo ao lado também pode pegar um item dele ou carregá-lo, por 1 ação. Quem carrega anda uma casa por ação e não luta, não busca nem barrica, salvo de graça. Os zumbis atacam quem carrega. Para curar, ponha no chão, o que é grátis. Os dois entram no carro com uma só ação.
topic-barricades = Barricadas
    .text =
        Fique de um dos lados de uma porta ou janela da casa e gaste uma ação para barricá-la ou tirar a barricada. Ela barra humanos, zumbis e a visão.
        
        Ela cai quando os zumbis começam o turno com { $crowd } em um só grupo encostado nela. Um evento também pode derrubá-la.
        
        Se a mesa permitir vencer selando a casa, os humanos lá dentro vencem assim que todo local for revistado, toda porta e janela tiver barricada, não houver zumbi na casa e houver um humano consciente.
topic-zombies = Comandar os zumbis
    .text =
        Cada zumbi tem { $zombieActions } ações: um passo, ou um ataque a um humano ao lado, que fere com { $woundsOn }+. Todos andam e depois todos atacam, então a prévia mostra exatamente quem vai aonde e ataca quem. Um zumbi só muda de vítima se a dele morrer.
        
        Cada um tem uma ordem, que vale até você mudá-la. Um zumbi novo caça o humano mais próximo. `send 4 { $human }` ou `send 2 car` comanda os mais próximos; `pick z3` e depois `order car` comanda um; `send all hunt` põe todos a caçar. Um zumbi que chegou, ou que não consegue seguir, ataca quem estiver ao lado. `advance` cumpre as ordens e encerra seu turno.
        
        Depois entram zumbis novos por uma borda sorteada, até um limite por humano na partida. Os mortos erguidos e os de eventos não contam.
topic-car = O carro e a vitória
    .text =
        Com todos os locais revistados, um humano em uma das duas casas de porta entra no carro por 1 ação. Cabem todos. Cada tentativa de ligar é 1 ação e exige um 6; nos hexágonos, só tenta quem tem as Chaves.
        
        Um zumbi na porta pode atacar qualquer um lá dentro, e vice-versa. Quando o carro liga, vence quem tiver um humano nele, e o resto fica para trás.
        
        Os zumbis vencem quando nenhum humano está consciente, ou ao fim da rodada { $lastRound }.
topic-pace = Ritmo de chat
    .text =
        Uma regra da casa que poupa espera. Depois dos humanos, os zumbis cumprem suas ordens na hora.
        
        Só se espera quem joga de zumbi no primeiro turno, quando há evento a jogar, quando o carro abre e após { $rounds } rodadas sem perguntas. As ordens podem mudar a qualquer momento, em Mais. Os guardas de um local vão caçar depois que ele é revistado.
        
        Quem perdeu todos os humanos pode assombrar (`haunt`) um humano ou o carro uma vez por rodada, o que envia os { $haunted } zumbis em caça mais próximos. Ninguém espera por isso.
topic-random-map = Casa nova (regra da casa)
    .text =
        Com a opção **Mapa: uma casa nova**, uma casa é construída só para esta partida, e todos a veem inteira desde o início. Ela tem os mesmos cômodos, locais de busca, portas e janelas, em outra disposição. Cartas e regras não mudam.
        
        Todo local é acessível, e a busca é uma caminhada do tamanho de sempre.
topic-placings = Classificação
    .text =
        Primeiro vem quem venceu, depois quem jogou de zumbi, se perdeu, e por fim quem não fugiu.
        
        Quem joga com humanos é ordenado pela parcela que salvou, depois por buscas feitas, por vivos e por vidas restantes, sempre na média por humano. Esta regra é nossa.
topic-sources = De onde vêm as regras
    .text =
        { "" }**Trechos de duas edições russas** dão as vidas, a lista de ações, os resultados de Ops e o carro. Onde eles falam, prevalecem.
        
        { "" }**O jogo de 2001**, de Brian S. Roe e Skott Kilander, dá a ordem dos turnos, empurrões, buscas, barricadas, a chegada de zumbis, a maioria dos achados e a vitória por selar a casa.
        
        { "" }**São nossos** os mapas, os personagens, o número de ações e de zumbis, o dado de ataque dos zumbis, as ordens, mirar, carregar, os números das armas de fogo, quem vence e o limite de { $lastRound } rodadas. Esta versão não é oficial.
house-line = - **{ $name }:** { $places } locais. { $first } zumbis, depois { $eachTurn } por rodada, até { $perHuman } por humano.
card-cost = Usar custa 1 ação.
card-cost-by-edition = Usar custa 1 ação nos quadrados e { $cost } nos hexágonos.
card-copies =
    O baralho tem { $copies ->
        [1] { $copies } cópia
       *[other] { $copies } cópias
    }.
card-keys-source = Só nos hexágonos. Ficam em um dos locais de busca, não podem ser largadas e caem onde seu portador morrer. Passe por cima para pegá-las.
