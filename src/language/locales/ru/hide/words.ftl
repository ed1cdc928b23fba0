-food = еда
    .as-acc = еду
