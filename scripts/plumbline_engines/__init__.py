"""Plumbline's Python engines: the transformers oracle, MLX, and the writers of test checkpoints."""
