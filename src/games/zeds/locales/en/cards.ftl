## Printed procedures, which are played as cards are

card-outbreak = Outbreak
card-component = The Final Component
card-vips = VIP Survivors

choice-nobody-else = Nobody else
