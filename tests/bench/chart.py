"""The bar chart of docs/performance.md."""
from pathlib import Path

ROW, LABELS, BARS = 20, 190, 400
FONT = 'font-family="sans-serif" font-size="13"'


def write_chart(path: Path, groups: dict[str, dict[str, float]]) -> None:
    parts = []
    y = 6
    for title, times in groups.items():
        y += ROW
        parts.append(f'<text x="10" y="{y}" font-weight="bold">{title}: ms a frame</text>')
        for name, time in sorted(times.items(), key=lambda item: item[1]):
            y += ROW
            width = max(BARS * time / max(times.values()), 1)
            fill = "#e5703f" if name.startswith("zoetrope") else "#9a9cb0"
            parts += [
                f'<text x="{LABELS - 8}" y="{y}" text-anchor="end">{name}</text>',
                f'<rect x="{LABELS}" y="{y - 12}" width="{width:.0f}" height="15" fill="{fill}"/>',
                f'<text x="{LABELS + width + 6:.0f}" y="{y}">{time:.3g}</text>',
            ]
        y += ROW // 2
    size = f'width="{LABELS + BARS + 50}" height="{y + 6}"'
    path.write_text(
        "\n".join(
            [
                f'<svg xmlns="http://www.w3.org/2000/svg" {size} {FONT}>',
                f'<rect {size} fill="white"/>',
                *parts,
                "</svg>\n",
            ]
        )
    )
