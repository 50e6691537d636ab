"""Fate Core and Fate Accelerated. Importing a module adds its tools or its view to `plugin`."""

from . import screen
from .definition import plugin
from .tools import actions, aspects, characters, harm, points, scenes

__all__ = ["actions", "aspects", "characters", "harm", "plugin", "points", "scenes", "screen"]
