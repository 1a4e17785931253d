"""Drops a file on a window, as a file manager does: by the XDND protocol of X11."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from Xlib import X
from Xlib.display import Display
from Xlib.protocol import event

VERSION = 5


@contextlib.contextmanager
def dragging(display_name: str, window_id: int, path: Path) -> Iterator[None]:
    """Holds the file over the window for the length of a `with` block, and then lets go."""
    with contextlib.closing(Display(display_name)) as display:
        atom = display.intern_atom
        target = display.create_resource_object("window", window_id)
        source = display.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
        source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)

        def tell(message: str, *data: int) -> None:
            words = [source.id, *data, 0, 0, 0, 0][:5]
            target.send_event(event.ClientMessage(window=target, client_type=atom(message), data=(32, words)))
            display.flush()

        tell("XdndEnter", VERSION << 24, atom("text/uri-list"))
        tell("XdndPosition", 0, 0, X.CurrentTime, atom("XdndActionCopy"))
        while (request := display.next_event()).type != X.SelectionRequest:
            pass
        request.requestor.change_property(request.property, request.target, 8, f"{path.as_uri()}\r\n".encode())
        fields = {name: getattr(request, name) for name in ("time", "requestor", "selection", "target", "property")}
        request.requestor.send_event(event.SelectionNotify(**fields))
        display.flush()
        yield
        tell("XdndDrop", 0, X.CurrentTime)
        while getattr(display.next_event(), "client_type", None) != atom("XdndFinished"):
            pass
