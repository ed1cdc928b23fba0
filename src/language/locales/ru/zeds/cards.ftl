card-outbreak = Вспышка
card-component = Последний компонент
card-vips = Важные лица
choice-nobody-else = Больше никто
