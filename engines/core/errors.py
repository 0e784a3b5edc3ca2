"""What a game raises for input that it cannot use. Any other exception that leaves its rules is a bug."""


class InvalidError(ValueError):
    """Input that cannot be used, with every reason in plain words."""

    def __init__(self, *reasons: str) -> None:
        super().__init__(" ".join(reasons))
        self.reasons = list(reasons)
