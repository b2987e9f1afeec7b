"""Stands in for `dataclasses`, for classes whose `__init__` and slots `lowering.py` has written.

Nothing is compiled as the game starts. Like an assert, `frozen` is enforced only outside the packs.
It has only the names and options that the packs use. Any other stops the build.
"""

from _operator import attrgetter

Field = InitVar = KW_ONLY = object


def field(*, default=None, default_factory=None, **options):
    return default_factory or default


def dataclass(cls=None, *, eq=True, repr=True, frozen=False, slots=False, kw_only=False):  # noqa: A002
    def finish(cls):
        own = vars(cls)
        _give_defaults(cls)
        if repr and "__repr__" not in own:
            cls.__repr__ = _repr
        if eq:
            compared = own.get("__compared__", cls.__dataclass_fields__)
            key = attrgetter(*compared or ["__class__"])

            def is_equal(self, other):
                if other.__class__ is not self.__class__:
                    return NotImplemented
                return self is other or key(self) == key(other)

            if own.get("__hash__") is None:
                cls.__hash__ = (lambda self: hash(key(self))) if frozen else None
            if "__eq__" not in own:
                cls.__eq__ = is_equal
        return cls

    return finish(cls) if cls else finish


def _give_defaults(cls):
    defaults = {}
    for each in reversed(cls.__mro__):
        defaults |= vars(each).get("__defaults__", {})
    cls.__defaults__ = defaults
    for name in defaults:
        if not hasattr(cls, name):
            setattr(cls, name, defaults[name])
    init, code = cls.__init__, cls.__init__.__code__
    cls.__match_args__ = code.co_varnames[1 : code.co_argcount]
    init.__defaults__ = tuple(defaults[name] for name in cls.__match_args__ if name in defaults)
    init.__kwdefaults__ = defaults


def _repr(self):
    fields = ", ".join(f"{name}={getattr(self, name)!r}" for name in self.__dataclass_fields__)
    return f"{type(self).__name__}({fields})"


def replace(thing, /, **changes):
    for name in thing.__init__.__code__.co_varnames[1:]:
        if name not in changes:
            changes[name] = getattr(thing, name)
    return type(thing)(**changes)


def asdict(thing):
    if hasattr(thing, "__dataclass_fields__"):
        return {name: asdict(getattr(thing, name)) for name in thing.__dataclass_fields__}
    if isinstance(thing, dict):
        return {key: asdict(value) for key, value in thing.items()}
    return type(thing)(map(asdict, thing)) if type(thing) in (list, tuple) else thing
