help = Deadletter
    .text =
        Eu conduzo jogos de zumbi para amigos que jogam quando sobra um minuto.
        1. `/game new` abre uma sala. Os amigos tocam em **Entrar**, ou você põe computadores.
        2. Quando eu marcar você, toque em **Jogar**.
        3. Cartas secretas vão por DM e ficam em **Minhas cartas**.
        
        `/learn` um jogo em cinco minutos
        `/rules` as regras em uma tela
        `/play` sua vez, onde quer que seja
        `/daily` o desafio de hoje
        `/games` todas as suas partidas
        `/log` tudo o que aconteceu
        `/settings` lembretes, silêncio, idioma
        `/game nudge` cutuca quem demora
        `/game leave` o computador assume
        -# Há mais em `/game`. Depois, `/replay` e `/stats`. `/privacy` diz o que eu guardo.
operator =
    .contact = Para falar com quem mantém este bot: { $contact }
    .policy = [Política de privacidade]({ $link })
trial = Um teste de quem mantém este bot. Vou apagá-lo em instantes.
    .edited = Um teste editado de quem mantém este bot. Vou apagá-lo em instantes.
    .thread = Teste do Deadletter (pode apagar)
rules-which = De qual jogo você quer as regras?
rules-menu = Consultar regra ou carta…
    .part = Consultar regra ou carta ({ $part }/{ $parts })…
rules-page = Ler mais ({ $page }/{ $pages })
rules-more-topics = Mais assuntos
rules-back = O básico
rules-topic-of = { $game }: { $topic }
permission =
    .ViewChannel = Ver canal
    .SendMessages = Enviar mensagens
    .EmbedLinks = Inserir links
    .AttachFiles = Anexar arquivos
    .ReadMessageHistory = Ver histórico de mensagens
    .Connect = Conectar
    .CreatePublicThreads = Criar tópicos públicos
    .SendMessagesInThreads = Enviar mensagens em tópicos
