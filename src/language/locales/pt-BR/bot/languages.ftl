option-language = Idioma
    .summary = Vale para a partida. O painel segue o idioma de cada um
command-settings-language = O idioma dos seus painéis e DMs, ou auto para o do seu app do Discord
language-auto = O do meu app do Discord
settings-language = **Idioma:** { $language }
language-choice = { $name } (`{ $id }`)
unknown-language = Não falo “{ $typed }”. Escolha { $languages }.
