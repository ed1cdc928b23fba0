primer =
    { "" }**Sobreviva com mais estrelas até o baralho de zumbis acabar.** No solo, basta não levar mordida.
    
    A cada rodada, jogue duas cartas:
    - um **abrigo** esconde você
    - uma **arma** ajuda na luta
    - **vasculhar** dá saque, e ruído
    
    Então os zumbis atacam quem fez mais ruído, o **Alvo**. **Busca** maior ou igual ao abrigo acha você; sem abrigo, sempre acham. Aí uma **Mordida** inicia a luta, e vence a maior carta.
    
    { "" }**Levou mordida?** Você perde o saque e segue como zumbi. Se morderem todos, a horda vence junta.
topic-round = Uma rodada
    .text =
        1. A horda baixa, sem olhar, as duas cartas de zumbi do topo. Cada jogador zumbi põe mais uma.
        2. Começando por quem abre a rodada, cada sobrevivente compra duas cartas, joga duas abertas, junto com os fardos, e descarta o resto.
        3. As cartas de zumbi são reveladas e atacam.
        4. Quem vasculhou compra saque. Abrigos e armas intactos voltam à mão, os mordidos entram na horda, e o próximo sobrevivente passa a abrir a rodada.
        
        Antes da primeira rodada todos recebem duas cartas e viram saques, um por vez: quem tirar a primeira estrela fica com a carta e começa. No solo não há esse sorteio.
topic-committing = Adiantar a jogada
    .text =
        Quando se joga um por vez, você vê suas duas cartas no início da rodada: as mesmas que compraria na sua vez. Adiante um par em **Mais…**, e ele é jogado assim que sua vez chegar.
        
        Ninguém fica sabendo, e até lá dá para mudar ou desistir. O preço é escolher sem ouvir o ruído dos outros, então serve para mãos de jogada óbvia. Se o baralho precisar ser embaralhado antes da sua compra, as cartas esperam sua vez.
topic-noise = O ruído e o Alvo
    .text =
        Seu ruído é a soma de todas as cartas que você jogou, com reservas e fardos. Nunca fica abaixo de 0.{ $gear }
        
        Quem abre a rodada começa com a carta de Alvo. Ela passa a quem fizer mais ruído que o portador; empatar não basta. Quem terminar com ela sofre o ataque.
        
        Cada Caçador inclui o próximo em ruído, mesmo que em silêncio. No empate, vai quem jogou antes.
topic-attack = O ataque
    .text =
        Cada alvo encara todas as cartas de zumbi, mas só contam a maior Busca e a maior Mordida.
        - **Escapou**: seu abrigo supera todas as Buscas. Nada acontece.
        - **Acharam**: ele não supera, ou você não tem um. O abrigo se perde.
        - **Acharam, com Mordida**: você também luta.
        
        As cartas:
        { $list }
topic-risk = Risco de mordida
    .text =
        A porcentagem de uma jogada é sua chance de levar mordida nesta rodada, se ninguém depois de você fizer mais ruído{ $eats ->
            [true] { " " }e você comer { $rescue } se precisar.
           *[false] .
        }
        - Uma jogada mais ruidosa de outra pessoa a reduz.
        - Se você não pode ser o Alvo, só um Caçador traz o ataque até você. O número já conta com isso.
        - Jogadores zumbis escolhem as cartas, então contra eles é só uma estimativa.
        
        As cartas viradas são tratadas como um sorteio entre todas as { $cards }, sem descontar as que já saíram. Com 0% ainda podem achar você e acabar com seu abrigo.
topic-fights = Lutas
    .text =
        O zumbi vira tantas cartas de Luta quanto o número da Mordida. Você vira o número da sua arma ou, sem arma, uma. Só conta a maior carta de cada lado, e a mordida só vem se a do zumbi for maior. A arma quebra de todo jeito.{ $gear }
        
        O baralho é embaralhado a cada luta e tem { $cards }.
        
        Sua chance de resistir a Mordida { $bites } com:
        { $list }
topic-loot = Saque e equipamento
    .text =
        O saque fica aberto na mesa. Um equipamento vale a partir da rodada seguinte, ou na hora se ganhou o sorteio inicial. Um segundo igual dá a estrela, mas não soma poder, e só se come uma vez por luta. Com o baralho vazio, vasculhar não rende nada.
        { $list }
topic-zombies = Jogar como zumbi
    .text =
        Com a mordida, você perde as cartas e o saque. Da rodada seguinte em diante, compra duas cartas de zumbi, baixa uma virada e põe a outra no fundo do baralho. Você escolhe antes dos sobreviventes e não pode mostrar nem comentar suas cartas, nem com outros zumbis.
        
        Se restar uma carta, você baixa essa; se nenhuma, nada. Você só vence se todos forem mordidos.
topic-winning = Vitória
    .text =
        O baralho de zumbis tem { $perPlayer } cartas por jogador{ $extra ->
            [0] .
           *[other] , e mais { $extra }.
        } A rodada que o esvazia é a última.
        - Se alguém sobreviver, vence quem tiver mais estrelas entre os vivos, mesmo que nenhuma. Empatados dividem a vitória.
        - Quando todos são mordidos, o jogo para e a horda inteira vence, até o último a entrar.
        - No solo, sobreviver é vitória e a mordida é derrota.
        
        A classificação é acréscimo nosso: primeiro quem venceu, depois sobreviventes por estrelas, depois zumbis pelo quanto duraram. No solo, cada rodada vivida e cada estrela guardada vale um ponto.
topic-options = Regras da casa
    .text =
        Só valem se quem organiza ligar.
        - **Ritmo de chat.** Sobreviventes e zumbis escolhem ao mesmo tempo, em segredo, e as cartas aparecem na ordem de sempre. É preciso adivinhar o ruído dos outros. O equipamento que salva uma luta perdida é usado sem perguntar. Mesas pequenas podem ter menos cartas de zumbi.
        - **Ritmo rápido.** Todos escolhem juntos, e o baralho de zumbis é menor: { $sizes } cartas para 1 a { $most } jogadores.
        - **Última mordida: perde.** Quem leva mordida na rodada final não divide a vitória da horda, e assim o último sobrevivente tem algo a perder.
topic-characters = Personagens
    .text =
        Os personagens são sorteados e não têm poderes.
        { $list }
kind-hiding = Abrigos
    .rule = O alvo é achado quando alguma Busca iguala ou supera seu abrigo, que é descartado. Senão, ele volta à mão. Se você jogar dois, vale o maior, e o outro fica de reserva, a salvo.
kind-weapon = Armas
    .rule = A arma diz quantas cartas de Luta você vira; sem ela é uma, salvo por equipamento. Ela quebra após uma luta; senão, volta à mão. Se você jogar duas, vale a maior, e a outra fica de reserva, a salvo.
kind-scavenge = Vasculhar
    .rule = Após o ataque você compra tanto saque quanto o ruído impresso na carta, mesmo que um equipamento o abafe. A carta é então gasta. Duas cartas de vasculhar se somam.
kind-burden = Fardos
    .rule = Todo fardo da sua mão é jogado, além das duas cartas. Ele faz ruído e é descartado.
page-survivor =
    { $card } ({ $kind ->
        [hiding] abrigo
        [weapon] arma
        [scavenge] vasculhar
       *[burden] fardo
    })
    .line = **{ $card }**: { $effect }. Ruído { $noise }. { $copies } no baralho.
    .text =
        { $card }
        { $rule }
page-zombie = { $card } (carta de zumbi)
    .line = **{ $card }**{ $kind ->
            [hunter] { "" }
           *[named] { " " }({ $name })
        }: { $effect }. { $copies } no baralho completo.
page-loot =
    { $card } ({ $kind ->
        [junk] tralha
        [gear] equipamento
       *[valuable] item de valor
    })
    .line = **{ $card }**: { stars }. { $copies } no baralho.
    .gear-line = **{ $card }**: { stars }. { $power }. { $copies } no baralho.
stars =
    { $stars ->
        [1] { $stars } estrela
       *[other] { $stars } estrelas
    }
numbered-fight-card = { $number } { $card }
fight-odds =
    { $flips ->
        [1] { $flips } carta
       *[other] { $flips } cartas
    }: { $chances }
character-sides = { $survivor }, que volta como { $zombie }
bullet = - { $line }
page-kind =
    { $rule }
    { $cards }
