"""Prints a figure as a row of a Markdown table, beside any others and its aim."""


def row(what: str, unit: str, ours: float, aim: float | None, theirs: tuple[float | None, ...] = (None, None)) -> None:
    cells = [
        "" if figure is None else f"{figure:.{2 if figure < 10 else 1}f} {unit}" for figure in (*theirs, ours, aim)
    ]
    verdict = "" if aim is None else "yes" if ours <= aim else "**no**"
    print(f"| {' | '.join([what, *cells, verdict])} |", flush=True)
