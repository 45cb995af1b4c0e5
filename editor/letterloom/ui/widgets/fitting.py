"""Make buttons and drop-down lists cope with a narrow column."""

from PySide6.QtWidgets import QAbstractButton, QComboBox

_MOST_CHOICES_MEASURED = 16  # a longer list is of fonts or languages, and its odd one may be long


def wrap_text(button: QAbstractButton, width: int) -> None:
    """Break a button's text into lines that fit `width`, which Qt does only for labels."""
    advance, text = button.fontMetrics().horizontalAdvance, button.text()
    # Wrapping asks for a new layout, which wraps again. A pixel of rounding must not keep that up.
    if button.property("wrapped_for") == f"{width} {advance(text)} {text}":
        return
    around = button.sizeHint().width() - max(map(advance, text.split("\n")))
    lines: list[str] = []
    for word in text.replace("\n", " ").split(" "):
        if lines and around + advance(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    button.setText(wrapped := "\n".join(lines))
    button.setProperty("wrapped_for", f"{width} {advance(wrapped)} {wrapped}")


def fit_choices(box: QComboBox, most_width: int) -> None:
    """Have a drop-down list ask for the width of its longest choice, up to `most_width`."""
    advance = box.fontMetrics().horizontalAdvance
    texts = map(box.itemText, range(min(box.count(), _MOST_CHOICES_MEASURED)))
    around = box.minimumSizeHint().width() - box.minimumContentsLength() * advance("X")
    if all(box.itemIcon(row).isNull() for row in range(min(box.count(), 2))):
        around -= box.iconSize().width()
    longest = max(map(advance, (*texts, box.currentText())))
    box.setMinimumWidth(max(0, min(around + longest, most_width)))
