"""How the board looks: sprites and colours as data, and the code that turns them into text."""
