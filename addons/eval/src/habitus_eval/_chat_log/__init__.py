"""Reading an agent's turns from a log: text to records, records to messages, messages to turns.

Each tool's shape has a reader in `shapes`. A record is read by the first that knows it.
"""

from .turns import Turn, turns_in

__all__ = ["Turn", "turns_in"]
