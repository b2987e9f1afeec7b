"""Stands in for `typing`, which has little to do once `lowering.py` has taken out the annotations.

It has only the names that the packs import. Any other stops the build.
"""

from _collections import _tuplegetter
from types import GenericAlias

TYPE_CHECKING = False


class Generic:
    __slots__ = ()
    __class_getitem__ = classmethod(GenericAlias)


class Protocol(Generic):
    __slots__ = ()


Any = ClassVar = Final = IO = Literal = NoReturn = Self = TypeAlias = Generic


class TypeVar:
    def __init__(self, *given, **named):
        pass

    def __typing_subst__(self, argument):
        return argument

    def __iter__(self):
        yield self

    def __or__(self, other):
        return self

    __ror__ = __or__


class ParamSpec(TypeVar):
    """`Callable` knows this class by its name."""


TypeVarTuple = TypeVar


def cast(kind, value):
    return value


def overload(function):
    return function


def get_args(alias):
    return alias.__args__


class NamedTuple(tuple):
    """The base of a class whose fields are its `_fields`, or else the parameters of `__new__`."""

    __slots__ = ()
    __class_getitem__ = classmethod(GenericAlias)
    _make = classmethod(tuple.__new__)

    def __init_subclass__(cls):
        if NamedTuple in cls.__bases__:
            code = cls.__new__.__code__
            names = vars(cls).get("_fields") or code.co_varnames[1 : code.co_argcount]
            cls._fields = cls.__match_args__ = names
            for index, name in enumerate(names):
                setattr(cls, name, _tuplegetter(index, None))

    def _replace(self, /, **changes):
        changed = tuple.__new__(type(self), map(changes.pop, self._fields, self))
        if changes:
            raise TypeError(f"Got unexpected field names: {list(changes)}")
        return changed

    def _asdict(self):
        return dict(zip(self._fields, self))  # noqa: B905

    def __getnewargs__(self):
        return tuple(self)

    def __repr__(self):
        fields = ", ".join(f"{name}={value!r}" for name, value in self._asdict().items())
        return f"{type(self).__name__}({fields})"
