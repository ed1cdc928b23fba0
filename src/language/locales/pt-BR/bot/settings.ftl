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
    - Seu id do Discord e seu nome em cada partida em que entrou.
    - Essas partidas: servidor, canal, jogadas, quem venceu e a análise.
    - Lições e treinos, por duas semanas após a última jogada.
    - Suas `/settings`, o idioma do seu app (se eu o falar), as explicações vistas e o id da nossa DM.
    - Em um servidor: ranking, assiduidade, ligas, lugar na fila, datas da primeira e da última partida, e atos de moderação seus ou sobre você. Um banimento fica, como código irreversível.
    - Desafios diários: pontuações e, por uma semana, jogadas e placares. A tentativa de hoje fica, como código irreversível, até 02:00 UTC.
    Não leio suas mensagens. Tudo fica no banco de dados de quem mantém este bot, e não vai para mais ninguém. Os backups duram sete dias.
privacy-removal =
    Se me removerem de um servidor, as partidas dele são apagadas { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    } depois.
ask-forget = Isto apaga suas configurações e seu histórico, e tira seu nome de todas as partidas. Nas que estão rolando, o computador fica com seu lugar de vez. As mensagens já enviadas continuam no Discord.
    .yes = Apagar tudo
forgotten = Seus dados foram apagados.
