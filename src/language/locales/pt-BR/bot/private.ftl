private-only = Isso é para partidas em um canal. Esta é só sua.
private-sealed = Outras pessoas ainda podem jogar esta distribuição, então ela só abre { $when }.
private-no-export = Esta partida começou de uma posição pronta: não há distribuição a conferir nem o que exportar.
private-no-hints = Esta partida vale pontos, então não tem dicas.
