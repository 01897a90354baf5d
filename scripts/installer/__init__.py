"""Installs the tools that do not come through pip."""
