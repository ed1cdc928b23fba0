computer-name = Computador { $number }
computer-called = { $name } 🤖
former-player = Ex-participante
blank-name = Participante
the-team = A equipe
someone = Alguém
a-moderator = A moderação
a-vote = Uma votação
days =
    { $count ->
        [1] { $count } dia
       *[other] { $count } dias
    }
weeks =
    { $count ->
        [1] { $count } semana
       *[other] { $count } semanas
    }
hours =
    { $count ->
        [1] { $count } hora
       *[other] { $count } horas
    }
minutes =
    { $count ->
        [1] { $count } minuto
       *[other] { $count } minutos
    }
on = Sim
off = Não
