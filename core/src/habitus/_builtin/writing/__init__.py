"""Writing users' files, without erasing what they wrote themselves.

For any command: `files` writes one safely.

For ``render --out``: `planning` says what goes where, `destination` writes or checks it, and
`leftovers` finds the files of agents that are gone. Where a file has no mark, the `ledger` and
`guessing` say who wrote it.

It has no hooks, since asking for them would import it on every run. The kernel's one way in is
`habitus._offered.Destination`, which is imported on first use.
"""
