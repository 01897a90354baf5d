"""The tasks of `compare`. Each reads an `Order` and writes `answer.json`. They measure, and do not judge."""
