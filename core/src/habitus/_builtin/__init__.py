"""The core's own features, as plugins on the hooks that anyone may use.

Each package here holds only its hooks, which name the modules that do the work. The kernel never
imports one: `habitus._plugins.discovery` lists them, and they load when a hook is first asked.
The exceptions have no hooks: `writing`, which the kernel names in a record, and `markup`.
"""
