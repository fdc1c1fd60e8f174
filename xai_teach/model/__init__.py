"""Everything between a formula and a model.

Read ``hybrids`` first: it builds hybrid rows and asks about them. ``table`` holds the rows that it
mixes, and ``blackbox`` is the model that it asks. ``trees``, ``origins``, ``bags`` and ``draws``
read a forest. ``inputs``, ``grid``, ``metrics`` and ``games`` each check one kind of argument.
"""
