"""Errors whose message can be shown to the user unchanged."""

from collections.abc import Collection

from letterloom.base.translation import filled, quoted, translated, with_commas


class LetterloomError(ValueError):
    """Bad input or a refused request. The message names the thing, the cause and the way out."""


def user_error(template: str, /, **values: object) -> LetterloomError:
    """An error whose message is `template`, translated and filled in as `tr` does it."""
    return LetterloomError(filled(translated(template), values))


def require_choice(what: str, value: object, choices: Collection[object]) -> None:
    """Refuse an unknown choice. The name `what` is quoted, so no word has to agree with it."""
    if value not in [*choices]:
        raise user_error(
            "{value} is not a choice for {what}. Choose from: {choices}.",
            value=quoted(str(value)),
            what=quoted(what),
            choices=with_commas([*map(str, choices)]),
        )


def require_range(what: str, value: float, least: float, most: float) -> None:
    if not least <= value <= most:
        raise user_error(
            "The value for {what} must be from {least:,} to {most:,}, not {value:,}.",
            what=quoted(what),
            least=least,
            most=most,
            value=value,
        )
