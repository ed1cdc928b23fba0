option-language = Язык
    .summary = Для сообщений в канале. Панель у каждого на своём языке
command-settings-language = Язык ваших панелей и личных сообщений; `auto` — как в приложении Discord
language-auto = Как в приложении Discord
settings-language = **Язык:** { $language }
language-choice = { $name } (`{ $id }`)
unknown-language = Языка «{ $typed }» я не знаю. Выберите: { $languages }.
