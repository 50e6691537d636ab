"""Write a tablehost plugin in Python. A tool is one typed function with a docstring."""

from . import dice, links, names, rest, store
from .answer import Answer
from .call import Context, context
from .errors import HostError, Refusal
from .pages import Audience, Page
from .plugin import Plugin
from .rest import Service
from .shapes import Between, Line, Name, NameOrEmpty

__all__ = [
    "Answer",
    "Audience",
    "Between",
    "Context",
    "HostError",
    "Line",
    "Name",
    "NameOrEmpty",
    "Page",
    "Plugin",
    "Refusal",
    "Service",
    "context",
    "dice",
    "links",
    "names",
    "rest",
    "store",
]
