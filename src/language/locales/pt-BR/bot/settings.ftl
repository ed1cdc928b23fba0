settings = Suas configurações
    .notify = **Aviso da sua vez:** { $how }
    .reminders = **Lembretes:** Após { $gap }, depois cada vez mais espaçados, no máximo cinco
    .no-reminders = **Lembretes:** Desligados
    .quiet = **Horário de silêncio:** { $hours }
    .no-quiet = **Horário de silêncio:** Nenhum
    .zone = **Fuso horário:** `{ $zone }`
    .zone-unset = **Fuso horário:** `{ $zone }`. Informe `zone` se o seu for outro, ou o horário de silêncio ficará errado.
    .away = **Ausente:** Até { $until }
    .not-away = **Ausente:** Não
    .tips = **Explicações:** { $state }
    .how = Para mudar: `/settings quiet:22h-8h zone:São Paulo`, `/settings remind:2 dias`, `/settings away:2 semanas`. Valem para todas as suas partidas.
notify-mention = Uma menção no canal
notify-dm = Uma DM
notify-none = Nenhum
privacy =
    ### O que eu guardo sobre você
    - Seu id do Discord e seu nome em cada partida.
    - Partidas: canal, jogadas, resultado e análise. Lições e treinos, por duas semanas.
    - Suas `/settings`, idioma, explicações vistas e o id da DM.
    - No servidor: ranking, assiduidade, ligas, fila, datas da primeira e da última partida, banimentos e atos de moderação.
    - Desafios diários: pontuações; por uma semana, jogadas e placares.
    Não leio suas mensagens. Só quem mantém este bot tem esses dados. Os backups duram sete dias.
privacy-removal =
    Se me removerem de um servidor, as partidas dele são apagadas { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    } depois.
ask-forget = Isto apaga suas configurações e seu histórico, e tira seu nome de todas as partidas. Nas que estão rolando, o computador fica com seu lugar de vez. As mensagens já enviadas continuam no Discord.
    .yes = Apagar tudo
ask-forget-stays = Um banimento fica, como código irreversível. A tentativa de hoje no desafio diário também, até 02:00 UTC.
forgotten = Seus dados foram apagados.
