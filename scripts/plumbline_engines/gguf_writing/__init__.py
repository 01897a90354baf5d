"""Writes a checkpoint as a GGUF file, with the keys and layouts of llama.cpp's own converter.

It shares no code with either of Plumbline's readers, and needs neither torch nor transformers.
"""
