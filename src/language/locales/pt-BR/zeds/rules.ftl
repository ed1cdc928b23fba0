primer =
    { "" }**Defenda a cidade.** Os Zeds vêm por { $roads } estradas. Se um pisar no Centro, você perde. Resista até a Guarda Nacional, no turno { $due }, e vença.
    
    A cada turno, uma carta move os Zeds **uma ou duas casas**. Depois você gasta as Ações dela:
    - **Mova** uma unidade para barrá-los.
    - **Atire** por 1 Munição, sem risco.
    - **Ataque** para fazê-los recuar. A luta fere e espalha Infecção, que gera mais Zeds.
    - **Tarefas**: coleta, barricada, pesquisa, cura.
    
    { "" }**Para começar:** ponha alguém em cada estrada, em uma casa com nome. O botão azul é uma sugestão.
topic-turn = Um turno
    .text =
        1. **Evento.** Sai a próxima carta. A regra dela ocorre quando ela diz.
        2. **Refugiados.** Tantos grupos andam uma casa rumo à cidade. Os Saqueadores também.
        3. **Surto**, se a Infecção chegou ao número da carta.
        4. **Provisões.** A cidade pode comer uma. Sem nenhuma, uma unidade à sua escolha sofre um dano.
        5. **Zeds.** Todos os Zeds das estradas indicadas avançam e lutam. Depois podem surgir novos em um Início.
        6. **Ações.** Gaste até o número da carta, com quaisquer unidades, em qualquer ordem. Nenhuma fica para depois.
        
        As cinco primeiras correm sozinhas e só param para uma escolha de verdade.
topic-map = O mapa
    .text =
        { $count } estradas se encontram no Centro. A casa 1 é da Cidade (com o Centro, “na cidade”) e a última é o Início, onde você não entra nem atira.
        { $roads }
        Quando uma carta diz “o marco”, é { $landmarks }. Os “Zeds da frente” são os mais perto da cidade, e em um bando a unidade da frente é a mais forte. O Hospital e o Laboratório ficam a um passo do Centro e um do outro.
topic-picture = Como ler a imagem
    .text =
        Os Zeds descem pelas { $roads } faixas até o Centro, então os mais baixos estão mais perto. As casas claras, com nome, dão cobertura.
        - **Fichas:** amarelas são Heróis; azuis, Civis; vermelhas, Zeds; roxas, Saqueadores. O número é a força, que fica rosa ao cair. Os pontos brancos são os danos que ainda aguenta.
        - **Cartas:** quantas de Destino você tem. Veja-as em Minhas cartas.
        - **Um cadeado:** Civis que ainda não deixam a vila.
        - **Figura de pé:** Aldeões. **Correndo:** Refugiados. **Cartola:** VIPs.
        - **Casa marrom com chama:** Caos. **Barra listrada** sobre a casa: Barricada.
        - **Selo verde junto aos Zeds:** mutação. **Frasco verde:** o Componente Final.
        - **Setas:** de onde os Zeds acabam de avançar (vermelhas) ou recuar (brancas).
        - **Código verde:** casa citada em um dos seus botões.
topic-buttons = Os botões
    .text =
        O botão azul é o que o computador faria, com a chance de acertar, vencer ou conseguir. **×2** ou **×3** ao lado repete a jogada, e **+ fim** encerra o turno em seguida. A coleta repetida usa sempre a melhor unidade.
        { "**" }Atirar…**, **Mover…** e **Tarefas…** guardam todas as outras Ações, com as chances completas.
        Em **Menu…**, as respostas automáticas passam ao computador perguntas menores, como dividir danos.
topic-moving = Movimento
    .text =
        Por uma Ação, um Herói anda até 4 casas (5 se Veloz), Civis 2 e Refugiados 1. Cada unidade tem um movimento por turno, que também se gasta ao atacar, barricar, restaurar a ordem ou recolher. Atirar e coletar podem se repetir.
        Dá para passar pelas suas unidades, mas só uma para em cada casa de estrada. Zeds e Caos encerram o movimento. Só Heróis entram no Hospital ou no Laboratório. Civis que começam em uma vila ficam até os Zeds entrarem nela, mas podem atirar, coletar e construir.
topic-fighting = Corpo a corpo
    .text =
        Cada luta soma 1 Infecção. Dois dados escolhem a linha da tabela, e as duas forças, a coluna: Zeds ×3, Zeds ×2, Zeds à frente, Igual, Você à frente, Você ×2, Você ×3 (×2 é o dobro da força). Cada +1 de **vantagem** ou **cobertura** leva você uma coluna à direita, o que é melhor. Quem defende usa a melhor cobertura: casa com nome 1, Cidade ou Barricada 2. Heróis, cartas e a Superarma dão vantagem.
        ```
        { "      " }Z×3  Z×2  Z+   =    V+   V×2  V×3
        { $rows }
        ```
        Cada célula traz os danos no atacante / defensor quando os Zeds atacam. Quando você ataca, inverta. Com asterisco, você recua; senão, os Zeds, rumo ao Início. Quem defende recua para a cidade, e quem ataca, por onde veio. A unidade passa por casas cheias, e luta na hora se der com um inimigo.
        As jogadas mostram a chance de **vitória**, de **ferir-se** e de **morte** ou **Hospital**, e o dano médio que você causa.
topic-firing = Tiros
    .text =
        Por uma Ação e 1 Munição, uma unidade atira na casa ao lado. O Centro é vizinho de toda casa da Cidade. A força é a coluna, e dois dados dão os danos.
        ```
        { "      " }1 2 3 4 5 6 7
        { $rows }
        ```
        Ninguém revida, a Infecção não sobe e os Zeds ficam onde estão. Com a Superarma, a unidade que sofre 2 danos ou mais recua.
topic-units = Unidades e danos
    .text =
        Zeds aguentam 6 danos, Civis 4 e Heróis 2. Na metade, caem para a força menor. Zeds destruídos podem voltar como novos. Civis vão para o Hospital. Heróis morrem.
        { "" }**Civis:** { $civilians }.
        { "" }**Zeds:** { $zeds }.
topic-zeds = Zeds, bandos e mutações
    .text =
        Os Zeds avançam uma casa quando o Evento indica a estrada deles, ou duas vezes com ×2, lutando após cada passo. Cabem dois por casa, que lutam como um bando; você divide os danos entre eles. Uma Barricada cai quando eles avançam para além da casa dela.
        { $traits }
topic-chaos = Caos e Barricadas
    .text =
        Uma casa com nome tomada pelos Zeds cai no **Caos**. Suas unidades param ali, ninguém coleta ali, Refugiados somam 1 Infecção ao entrar, e é ali que os Surtos começam. A unidade que termina o movimento no Caos o remove no fim do turno, por 1 Infecção. A que já está lá precisa da ordem **Restaurar a ordem**.
        Uma **Barricada** custa uma Ação, o movimento da unidade e 2 Provisões, e dá +2 de cobertura. Cada estrada pode ter uma, fora da cidade.
topic-infection = Infecção, Surtos e Destino
    .text =
        Some 1 Infecção sempre que lutar corpo a corpo ou remover Caos, e sempre que Refugiados entrarem no Caos ou no Centro. Um grupo devorado soma 2.
        Quando ela iguala ou passa o número do Evento, há um **Surto**. A Infecção cai 5, uma carta de Destino indica uma estrada, e novos Zeds surgem no Caos dela mais perto da cidade, ou senão na vila.
        Toda carta de **Destino** tem também um evento. Os ruins ocorrem na hora. Os bons ficam na mão até você jogá-los, sem gastar Ação.
topic-refugees = Aldeões, Refugiados e VIPs
    .text =
        Os Aldeões ficam em casa até os Zeds tomarem a vila, e então correm como Refugiados. O primeiro passo é dado haja o que houver no caminho. Depois, nunca andam para cima de Zeds. Não lutam, e são devorados se pegos sozinhos.
        No Centro, **abrigue-os** por um epílogo melhor, ou **arme-os**. Armar dá até dois usos: cada um devolve a força total a Civis enfraquecidos, ou os tira do Hospital enfraquecidos. Um grupo abrigado pode ser armado antes da primeira Ação de qualquer turno.
        { "" }**Sobreviventes VIP** nunca são armados. Eles trazem um presente. { $gifts }
topic-foraging = Provisões, Munição e coleta
    .text =
        As Provisões alimentam a cidade e pagam Barricadas e ciência. A Munição paga os tiros. Cabem 19 de cada. Coletar custa uma Ação e rola um dado:
        { $grounds }
topic-research = Pesquisa, cura e o Antídoto
    .text =
        Um Herói Cientista pesquisa no Laboratório e cura no Hospital. Da Pesquisa 3 em diante, cada tentativa custa 1 Provisão. Com dois dados vale o melhor, e dados iguais contam em dobro. Um 6 sempre dá certo, seja qual for o Evento.
        { "" }**Para pesquisar**, por nível: { $research }
        { "" }**Para curar**, por nível: { $healing }
        Heróis curados voltam ao Centro com força total, e Civis, enfraquecidos.
        { "" }**Nível 6, a Superarma:** +1 de força ao atirar, +1 de vantagem ao atacar, e os Zeds que sofrem 2 danos de um tiro recuam.
        { "" }**Nível 7:** o Destino põe o Componente Final. Recolha-o, leve-o ao Centro e pesquise mais uma vez.
        { "" }**O Antídoto** faz as lutas não somarem Infecção e melhora o epílogo. Perder Pesquisa faz perder o Componente e o Antídoto.
topic-raiders = Saqueadores
    .text = Os Saqueadores (força { $strength }, 4 danos) andam uma casa por turno, depois dos Refugiados. Lutam tanto com você quanto com os Zeds, espalham Caos e matam Refugiados. A Superarma não os afeta. Se chegarem ao Centro, levam metade das suas Provisões e Munição, arredondada para cima.
topic-epilogues = Pontos e epílogos
    .text =
        Ganhando ou perdendo, a partida é pontuada.
        { $points }
        { "" }**Vitórias:** { $victories }.
        { "" }**Derrotas:** { $defeats }.
topic-pace = Comando dividido e ritmo de chat
    .text =
        Todos jogam do mesmo lado, e o comando passa adiante a cada turno. Um turno sem nada a decidir não pula ninguém.
        { "" }**O ritmo de chat** é regra da casa: cada um comanda dois turnos seguidos, para poder começar um plano e terminá-lo. Um turno cujo Evento não dá Ações não conta entre os dois. Nada mais muda.
topic-difficulty = Dificuldade
    .text = { $levels }
topic-hero = Herói: { $name }
    .text =
        { $role }. Força { $full }{ $woundable ->
            [true] , ou { $reduced } após um dano
           *[false] { "" }
        }.
        { $abilities }
topic-event = Evento { $number }: { $title }
    .text =
        { "" }*{ $story }*
        { $rule }
        { $rows }
topic-fate = Destino: { $title }
    .text =
        { "" }*{ $story }*
        Indica { $where }.
        { $rule }
rules-item = - { $text }
rules-entry = - **{ $name }:** { $text }
rules-trait = - **{ $name }:** { $rule }.
rules-start = { $space } Início
rules-strengths = { $name } { $strengths }
rules-find = { $face }: { $find }
rules-points = - { $points }: { $what }
rules-grade = { $title } ({ $from } ou mais)
    .lowest = { $title } (menos)
rules-difficulty =
    - **{ $level ->
        [easy] fácil
        [hard] difícil
       *[standard] padrão
    }:** { $heroes } Heróis, { $stocked ->
        [true] mais { $stores } de Provisões e Munição
       *[false] sem estoque extra
    }, e a Infecção começa em { $infection }.
rules-ground =
    { $ground ->
        [centre] Centro
        [town] Cidade
        [village] Vila
        [farm] Fazenda
       *[mine] Mina
    }
