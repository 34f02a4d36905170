"""Bar and line charts of shares as plain SVG, which needs no Qt."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from itertools import cycle
from math import ceil, floor
from typing import NamedTuple

WIDTH, HEIGHT = 720, 400
_LEFT, _RIGHT, _TOP, _BOTTOM = 64, 700, 72, 336
# Okabe and Ito's colours, which colour-blind readers can tell apart.
_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00")


class Chart(NamedTuple):
    """Grouped bars, with a value for each label; or lines, with the labels spread evenly under them."""

    measure: str
    labels: Sequence[str]
    series: Mapping[str, Sequence[float]]
    lines: bool = False


class _Scale(NamedTuple):
    """In whole tenths."""

    low: int
    high: int

    def y(self, share: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (10 * share - self.low) / (self.high - self.low)


def svg(chart: Chart, title: str, signature: str) -> str:
    values = [value for series in chart.series.values() for value in series]
    low = min(floor(10 * min(values)), 9) if chart.lines else 0
    scale = _Scale(low, max(ceil(10 * max(values)), low + 1))
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}"'
            ' font-family="Helvetica, Arial, sans-serif">',
            f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
            _text(_LEFT, 26, title, 15, "start"),
            *_axes(chart, scale),
            *(_lines if chart.lines else _bars)(chart, scale),
            *_legend(chart),
            _text(_RIGHT, HEIGHT - 12, signature, 10, "end"),
            "</svg>\n",
        ]
    )


def _text(x: float, y: float, text: str, size: int = 12, anchor: str = "middle") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" font-size="{size}" text-anchor="{anchor}" fill="#222">{escape(text)}</text>'


def _axes(chart: Chart, scale: _Scale) -> Iterator[str]:
    yield f'<g transform="rotate(-90)">{_text(-(_TOP + _BOTTOM) / 2, 20, chart.measure)}</g>'
    for tenth in range(scale.low, scale.high + 1):
        y = scale.y(tenth / 10)
        yield f'<path d="M{_LEFT} {y:.1f}H{_RIGHT}" stroke="#ddd"/>'
        yield _text(_LEFT - 8, y + 4, f"{tenth / 10:.1f}", anchor="end")
    for index, label in enumerate(chart.labels):
        along = index / (len(chart.labels) - 1) if chart.lines else (index + 0.5) / len(chart.labels)
        yield _text(_LEFT + (_RIGHT - _LEFT) * along, _BOTTOM + 20, label)


def _bars(chart: Chart, scale: _Scale) -> Iterator[str]:
    group = (_RIGHT - _LEFT) / len(chart.labels)
    width = group / (len(chart.series) + 1)
    for place, (values, colour) in enumerate(zip(chart.series.values(), cycle(_COLOURS))):
        for index, value in enumerate(values):
            x, y = _LEFT + index * group + (place + 0.5) * width, scale.y(value)
            yield f'<path d="M{x + 1:.1f} {_BOTTOM}V{y:.1f}h{width - 2:.1f}V{_BOTTOM}z" fill="{colour}"/>'
            if width > 24:
                yield _text(x + width / 2, y - 4, f"{value:.2f}", 10)


def _lines(chart: Chart, scale: _Scale) -> Iterator[str]:
    for values, colour in zip(chart.series.values(), cycle(_COLOURS)):
        step = (_RIGHT - _LEFT) / max(len(values) - 1, 1)
        points = " ".join(f"{_LEFT + index * step:.1f},{scale.y(value):.1f}" for index, value in enumerate(values))
        yield f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="1.5"/>'


def _legend(chart: Chart) -> Iterator[str]:
    x = _LEFT
    for name, colour in zip(chart.series, cycle(_COLOURS)):
        yield f'<rect x="{x}" y="40" width="11" height="11" fill="{colour}"/>'
        yield _text(x + 16, 50, name, anchor="start")
        x += 36 + 7 * len(name)
