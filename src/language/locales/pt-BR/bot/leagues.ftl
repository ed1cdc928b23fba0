command-league = Jogue em uma liga, ou organize uma
    .game = Qual liga, se o servidor tiver várias
command-league-create = Abra neste canal as inscrições de uma liga (moderação)
    .game = O jogo
    .weeks = Quantas semanas ela dura
    .variant = A missão, o mapa ou o cenário
    .options = Como "pace: printed, deadline: 12 horas". Também dá para escolher depois, nos menus
    .players = Quantas pessoas por mesa
    .rounds = Quantas rodadas nessas semanas. Por padrão, uma por semana
    .start = Quanto duram as inscrições, como "5 dias". Por padrão, 3 dias
command-league-join = Inscreva-se na liga
command-league-leave = Saia da liga
command-league-standings = Veja a tabela da liga e ache sua partida
    .csv = Enviar como arquivo de planilha
command-league-end = Encerre a liga antes da hora (moderação)
league-title = Liga de { $game }
league-schedule =
    { $rounds ->
        [1] **Uma rodada** de { $length }.
       *[other] **{ $rounds } rodadas** de { $length } cada.
    }
league-tables = Você joga uma partida por rodada, em mesa de uns { $size }, contra gente nova sempre que der.
    .crews = Você joga uma partida por rodada, em equipe de uns { $size }, e os resultados das equipes são comparados.
    .alone = Você joga uma partida solo por rodada, e os resultados de todos são comparados.
league-points = O primeiro lugar vale { $first } pontos, o último, { $last }, e sair, nenhum. O desempate é por vitórias, depois por adversários mais fortes. Ao fim da rodada, o computador termina as partidas em aberto.
league-rated = As partidas entre pessoas são ranqueadas.
league-starts = **A primeira rodada começa { $when }.**
league-under-way = **Já começou.** Ainda dá para entrar na próxima rodada.
    .closed = **As inscrições fecharam.**
league-over = Esta liga acabou.
league-called-off = A liga de { $game } foi cancelada.
league-players = **Inscrições ({ $count }):** { $players }
    .more = **Inscrições ({ $count }):** { $players } e mais { $more }
    .none = Ninguém se inscreveu ainda.
league-joined = Você está na liga de { $game }. Sua primeira partida começa { $when }, em um tópico próprio, e eu chamo na sua vez.
    .back = Você voltou à liga de { $game }. Se deixou uma partida que ainda rola, `/game reclaim` no tópico dela devolve o lugar.
league-left = Você saiu da liga de { $game }.
league-ask-leave = Sair da liga de { $game }? O computador assume sua partida atual, e você fica em último nela. Seus pontos ficam guardados, caso volte.
    .yes = Sair da liga
league-round = Liga de { $game }: rodada { $round } de { $rounds }
league-closes = Fim desta rodada: { $when }
league-table =
    <#{ $channel }>
    -# { $players }
league-more-tables =
    Há mais { $count ->
        [1] { $count } mesa
       *[other] { $count } mesas
    }. **Minha partida** acha a sua.
league-thread = Liga de { $game }, rodada { $round }, mesa { $table } (#{ $serial })
league-own-game = Sua partida da rodada { $round } é em <#{ $channel }>, com { $players }.
    .alone = Sua partida da rodada { $round } é em <#{ $channel }>.
    .unopened = Sua partida da rodada { $round } ainda não foi aberta.
    .waiting = Você entrou. Sua primeira partida começa na próxima rodada.
    .none = Você não tem partida nesta rodada.
league-extended = Fiquei fora do ar em parte da rodada { $round } da liga de { $game }, e esse tempo foi devolvido. Ela fecha { $when }.
league-blocked = Não consigo abrir as partidas da liga de { $game }. A moderação deve conferir se posso criar tópicos públicos e escrever neles, se o servidor comporta mais partidas abertas, e se o jogo e o pacote seguem instalados. Vou tentar a cada hora.
league-sitting-out = Jogadores que ficam fora desta rodada, por estarem no limite de partidas abertas: { $count }. `/games` lista as suas.
league-unopened = Nenhuma partida desta rodada pôde ser aberta, então a liga de { $game } termina aqui.
league-too-few = A liga de { $game } tem menos de duas pessoas, então termina aqui.
league-ended-early = A moderação encerrou a liga de { $game }.
league-game-stuck = A rodada da liga fechou, e o computador não conseguiu terminá-la.
league-standings = Liga de { $game }: após a rodada { $round } de { $rounds }
league-final = Liga de { $game }: tabela final
league-winners =
    { $count ->
        [1] 🏆 **{ $winners } vence a liga** com { $points } pontos.
       *[other] 🏆 **{ $winners } dividem o título** com { $points } pontos cada.
    }
    .nobody = Ninguém venceu.
league-line =
    { $place } **{ $name }**, { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    }
    .plain = { $place } { $name }: { $points }
league-no-results = Ninguém pontuou ainda.
league-own-place =
    Você está em **{ $place }** de { $count }, com { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    }.
league-dropped = Fora por não jogar nenhum turno: { $players }.
    .many =
        { $count ->
            [1] { $count } pessoa ficou
           *[other] { $count } pessoas ficaram
        } de fora por não jogar nenhum turno.
    .back = **Entrar** traz você de volta.
league-caption = Tabela da liga de { $game }, com os pontos. { $lines }
league-sheet = Rodada { $round } de { $rounds }
    .final = Final
    .champion = Título
    .points = Pontos
    .round = R{ $round }
    .reader = Você
    .out = Fora
league-csv = A tabela da liga de { $game }, para planilha.
    .place = Posição
    .player = Nome
    .points = Pontos
    .wins = Vitórias
    .opposition = Pontos dos adversários
    .status = Situação
    .round = Rodada { $round }
    .in = Na liga
    .left = Saiu
    .absent = Faltou
league-created = A liga está aberta, e a mensagem de inscrição está neste canal. Você só participa se tocar em Entrar lá.
league-long-game = Uma partida leva cerca de { $length } se cada um olhar duas vezes por dia, então o computador deve terminar muitas. Menos `rounds` daria mais tempo.
league-change-option = Mudar uma opção
league-hurried = A próxima rodada está começando.
league-ask-end = Cancelar a liga de { $game }? Nada foi jogado.
    .running = Encerrar a liga de { $game } agora? O computador pode terminar a rodada { $round }, que então conta. Ou ela pode ser descartada, e as partidas seguem fora da liga.
    .yes = Cancelar a liga
    .finish = Terminar a rodada
    .drop = Descartar a rodada
league-ending = A liga está sendo encerrada. Vou avisar no canal dela.
button-standings = Tabela
button-own-game = Minha partida
button-csv = CSV
button-organise = Gerenciar
button-start-league = Começar já
button-next-round = Próxima rodada já
button-end-league = Encerrar a liga
league-none = Não há essa liga neste servidor. A moderação pode abrir uma com `/league create`.
league-which = Este servidor tem várias ligas. Diga qual em `game`.
league-exists = Este servidor já tem uma liga de { $game }. `/league end` a encerra.
league-is-over = Essa liga acabou. `/league standings` mostra como terminou.
league-already-in = Você já está nesta liga.
league-not-in = Você não está nesta liga.
league-too-late = A última rodada já começou, e é tarde para entrar nesta liga.
league-home-hidden = As partidas da liga acontecem em um canal que você não vê. A moderação pode liberar seu acesso.
league-full = Esta liga está lotada, com { $limit } pessoas.
league-needs-players = Uma rodada precisa de pelo menos duas pessoas.
league-moved-on = A liga avançou desde que esse botão foi criado. `/league standings` mostra onde ela está.
league-options-fixed = As opções não mudam depois que a primeira rodada começa.
league-needs-deadline = Uma liga precisa de prazo por turno, ou uma pessoa poderia travar a mesa a semana toda.
league-too-many-rounds = Uma rodada dura pelo menos uma semana, então `rounds` não pode passar de `weeks`.
league-table-size = Uma mesa desta liga é para { $range }.
league-bad-option = Não consigo ler { $typed } como opção. Escreva assim: `pace: printed, deadline: 12 horas`.
league-needs-threads = Cada partida da liga ganha um tópico, então crie-a em um canal de texto. Se for aberta a todos, ela pode usar um canal base, escolhido em `/server setup`.
league-not-begun = Só há tabela depois que a primeira rodada começa.
