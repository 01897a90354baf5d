"""Converts as llama.cpp's own script does, with no code of either of Plumbline's readers."""
