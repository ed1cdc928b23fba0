## What a player may pick when a card offers a choice

choice-technician = Technician
choice-vaccinator = Vaccinator
choice-paramedic = Paramedic
choice-gatherer = Gatherer
choice-volunteer = Volunteer
choice-rest = Rest
choice-patrol = Patrol
choice-buy-bullets = Buy bullets
choice-buy-food = Buy food
choice-send-him-off = Send him off
choice-enforce = Enforce
choice-relent = Relent
choice-nobody-else = Nobody else
