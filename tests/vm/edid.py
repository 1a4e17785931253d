"""What a panel says of itself."""

import base64
import struct


def edid(width: int, height: int) -> str:
    """An EDID 1.3 with one mode, which it prefers, in base 64."""
    blank_columns, blank_rows = 160, 30
    clock = (width + blank_columns) * (height + blank_rows) * 60 // 10_000
    timing = struct.pack(
        "<H16B",
        *(clock, width & 255, blank_columns, width >> 8 << 4, height & 255, blank_rows, height >> 8 << 4),
        *(48, 32, 0x35, 0, 0, 0, 0, 0, 0, 0x1E),
    )
    head = b"\0\xff\xff\xff\xff\xff\xff\0" + b"\x11\xa3" + bytes(8) + b"\x01\x03\x80\0\0\x78\x02"
    block = (head + bytes(13) + b"\x01" * 16 + timing).ljust(127, b"\0")
    return base64.b64encode(block + bytes([-sum(block) % 256])).decode()
