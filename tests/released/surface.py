"""The public names and signatures of a version of the package, as plain values."""

import inspect
import json
from enum import Enum
from importlib import import_module

PACKAGES = "core", "formats", "solver"


def parameters(function):
    """Return the name and kind of each parameter, and whether it may be left out."""
    found = inspect.signature(function).parameters.values()
    return [[each.name, each.kind.name, each.default is not each.empty] for each in found]


def is_ours(thing):
    return getattr(thing, "__module__", "").startswith("rodents_tui")


def described(thing):
    if inspect.isfunction(thing):
        return {"parameters": parameters(thing)}
    if not (inspect.isclass(thing) and is_ours(thing)):
        return {}
    if issubclass(thing, Enum):
        return {"values": {each.name: json.loads(json.dumps(each.value)) for each in thing}}
    names = {name for kind in filter(is_ours, thing.__mro__) for name in vars(kind)}
    members = {name: getattr(thing, name) for name in sorted(names) if not name.startswith("_")}
    return {
        "parameters": None if issubclass(thing, Exception) else parameters(thing),
        "bases": sorted(kind.__name__ for kind in thing.__mro__[1:] if is_ours(kind)),
        "members": {
            name: parameters(each) if inspect.isroutine(each) else None
            for name, each in members.items()
        },
    }


def surface():
    modules = {name: import_module(f"rodents_tui.{name}") for name in PACKAGES}
    return {
        f"{package}.{name}": described(getattr(module, name))
        for package, module in modules.items()
        for name in module.__all__
    }
