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
    - Essas partidas: servidor, canal, todas as jogadas e quem venceu.
    - Suas `/settings`, o idioma do seu app (se eu o falar), as explicações já vistas e o id da nossa DM.
    Não consigo ler suas mensagens. Tudo isso fica no banco de dados de quem mantém este bot e não vai para mais ninguém. Os backups diários duram sete dias.
privacy-removal =
    Se me removerem de um servidor, as partidas dele são apagadas { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    } depois.
ask-forget = Isto apaga suas configurações e seu histórico, e tira seu nome de todas as partidas. Nas que estão rolando, o computador fica com seu lugar de vez. As mensagens já enviadas continuam no Discord.
    .yes = Apagar tudo
forgotten = Seus dados foram apagados.
