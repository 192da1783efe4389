"""Colours as CSS writes them."""

import colorsys
import re
from functools import lru_cache

_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_FUNCTION = re.compile(r"(rgb|hsl)a?\(([^()]*)\)")
_PLAIN = {"black": "#000000", "white": "#ffffff", "transparent": "#00000000"}


@lru_cache(maxsize=4096)
def css_colour(text: str) -> str | None:
    """`#rrggbb` or `#rrggbbaa`; None for what is not an sRGB colour."""
    text = text.lower().partition("icc-color")[0].strip()
    if _HEX.fullmatch(text):
        return text if len(text) > len("#rgba") else "#" + "".join(2 * digit for digit in text[1:])
    if call := _FUNCTION.fullmatch(text):
        try:
            return _mixed(call[1], re.split(r"[\s,/]+", call[2].strip()))
        except (ValueError, ArithmeticError):
            return None
    if text in _PLAIN:
        return _PLAIN[text]
    from PIL import ImageColor

    return "#" + bytes(ImageColor.getrgb(text)).hex() if text in ImageColor.colormap else None


def _mixed(model: str, values: list[str]) -> str:
    first, second, third, *alpha = values
    if model == "rgb":
        shares = _share(first, 255), _share(second, 255), _share(third, 255)
    else:
        hue = float(first.removesuffix("deg")) / 360 % 1
        shares = colorsys.hls_to_rgb(hue, _share(third, 100), _share(second, 100))
    return "#" + bytes(round(255 * share) for share in (*shares, *(_share(a, 1) for a in alpha[:1]))).hex()


def _share(text: str, whole: float) -> float:
    share = float(text[:-1]) / 100 if text.endswith("%") else float(text) / whole
    return min(max(share, 0), 1)
