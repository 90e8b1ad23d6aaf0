"""The errors that a caller may want to tell apart."""

from habitus import HabitusError


class StoreError(HabitusError):
    """The database can't be used. The message never holds a password."""


class UnknownAgentError(HabitusError):
    """The tenancy has no agent of this id."""


class StaleWriteError(HabitusError):
    """The agent has changed since the writer saw it. Nothing was written."""


class ReadOnlyError(StoreError):
    """The database can be read, but not written."""
