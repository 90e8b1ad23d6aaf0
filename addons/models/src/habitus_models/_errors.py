"""The add-on's exception."""

from habitus import HabitusError


class ModelError(HabitusError):
    """A model can't be opened, or a call failed even after its retries."""
