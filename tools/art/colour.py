"""The colours that recur in every picture, and blending."""

INK = "#0b0f2a"
SNOW = "#eef4ff"
FROST = "#bfe9ff"
FLAME = "#fff2c2"
LAMP = "#ffc561"
EMBER = "#ff8434"
SCARLET = "#e0372f"


def mix(start: str, end: str, amount: float) -> str:
    amount = min(1.0, max(0.0, amount))
    channels = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * amount) for a, b in channels).hex()
