"""The web platform as Python sees it through Pyodide, as far as the game uses it.

`None` stands for `undefined` and also for `null`, which arrives as a false value that is not
`None`. So test such a result for truth.
"""

from collections.abc import Awaitable, Callable, Generator, Iterator
from typing import Generic, Self, TypeVar

from pyodide.ffi import JsCallable

_T = TypeVar("_T")
_T_co = TypeVar("_T_co", covariant=True)

# The language.

class Object:
    fromEntries: object
    @staticmethod
    def keys(of: object, /) -> Array[str]: ...

class Array(Generic[_T_co]):
    length: int
    def __iter__(self) -> Iterator[_T_co]: ...
    def __getitem__(self, index: int) -> _T_co: ...
    def item(self, index: int, /) -> _T_co: ...
    def join(self, separator: str, /) -> str: ...
    def push(self, value: object, /) -> None: ...
    @staticmethod
    def new() -> Array[object]: ...

class Resolver:
    def __call__(self) -> None: ...

class Promise(Awaitable[_T_co]):
    def __await__(self) -> Generator[object, None, _T_co]: ...
    def catch(self, handler: object, /) -> Promise[_T_co]: ...
    @staticmethod
    def new(arrange: Callable[[Resolver, Resolver], object], /) -> Promise[Event]: ...

class ArrayBuffer:
    def to_bytes(self) -> bytes: ...

class Date:
    @staticmethod
    def new() -> Date: ...
    @staticmethod
    def now() -> int: ...
    def getFullYear(self) -> int: ...
    def getMonth(self) -> int: ...
    def getDate(self) -> int: ...

class JSON:
    @staticmethod
    def stringify(value: object, /) -> str: ...

class Intl:
    class DateTimeFormat:
        @classmethod
        def new(cls) -> Self: ...
        def format(self, date_ms: int, /) -> str: ...

Boolean: object

# Events.

class EventTarget:
    def addEventListener(self, kind: str, listener: JsCallable | Resolver, /) -> None: ...
    def removeEventListener(self, kind: str, listener: JsCallable, /) -> None: ...
    def dispatchEvent(self, event: Event, /) -> bool: ...

class Event:
    type: str
    target: Element
    currentTarget: Element
    timeStamp: float
    isTrusted: bool
    cancelable: bool
    defaultPrevented: bool
    def composedPath(self) -> Array[Element]: ...
    def preventDefault(self) -> None: ...
    def stopPropagation(self) -> None: ...

class CustomEvent(Event):
    @classmethod
    def new(cls, kind: str, options: Object, /) -> Self: ...

class _WithModifiers(Event):
    ctrlKey: bool
    altKey: bool
    metaKey: bool
    shiftKey: bool

class KeyboardEvent(_WithModifiers):
    key: str
    code: str
    repeat: bool

class MouseEvent(_WithModifiers):
    button: int
    buttons: int
    detail: int
    clientX: float
    clientY: float

class PointerEvent(MouseEvent):
    pointerId: int
    pointerType: str
    isPrimary: bool

class WheelEvent(MouseEvent):
    deltaY: float

class TouchEvent(Event):
    touches: Array[object]

class DataTransfer:
    files: Array[File]
    def getData(self, kind: str, /) -> str: ...

class DragEvent(Event):
    dataTransfer: DataTransfer | None

class ClipboardEvent(Event):
    clipboardData: DataTransfer | None

class PageTransitionEvent(Event):
    persisted: bool

class MessageEvent(Event, Generic[_T]):
    data: _T

class AbortSignal:
    aborted: bool

# The document.

class DOMRect:
    left: float
    top: float
    right: float
    bottom: float

class DOMTokenList:
    def add(self, name: str, /) -> None: ...
    def remove(self, name: str, /) -> None: ...
    def toggle(self, name: str, is_on: bool, /) -> None: ...

class CSSStyleDeclaration:
    cssText: str
    fontSize: str
    left: str
    top: str
    def getPropertyValue(self, name: str, /) -> str: ...
    def setProperty(self, name: str, value: object, /) -> None: ...

class ParentNode(EventTarget):
    def querySelector(self, selector: str, /) -> Element | None: ...
    def querySelectorAll(self, selector: str, /) -> Array[Element]: ...

class Element(ParentNode):
    id: str
    localName: str
    className: str
    textContent: str
    hidden: bool
    tabIndex: int
    isContentEditable: bool
    classList: DOMTokenList
    style: CSSStyleDeclaration
    parentNode: Element
    children: Array[Element]
    shadowRoot: ShadowRoot
    clientWidth: int
    clientHeight: int
    offsetWidth: int
    offsetHeight: int
    scrollWidth: int
    scrollHeight: int
    scrollLeft: float
    scrollTop: float
    def getAttribute(self, name: str, /) -> str | None: ...
    def setAttribute(self, name: str, value: object, /) -> None: ...
    def hasAttribute(self, name: str, /) -> bool: ...
    def removeAttribute(self, name: str, /) -> None: ...
    def toggleAttribute(self, name: str, is_on: bool, /) -> None: ...
    def closest(self, selector: str, /) -> Element | None: ...
    def matches(self, selector: str, /) -> bool: ...
    def contains(self, other: Element | None, /) -> bool: ...
    def append(self, *children: Element | str) -> None: ...
    def replaceChildren(self, *children: Element | str) -> None: ...
    def insertBefore(self, child: Element, following: Element | None, /) -> None: ...
    def insertAdjacentHTML(self, where: str, markup: str, /) -> None: ...
    def remove(self) -> None: ...
    def click(self) -> None: ...
    def focus(self, options: Object = ..., /) -> None: ...
    def animate(self, frames: Object, timing: Object, /) -> None: ...
    def setPointerCapture(self, pointer: int, /) -> None: ...
    def getBoundingClientRect(self) -> DOMRect: ...
    def getClientRects(self) -> Array[DOMRect]: ...
    def scrollIntoView(self, options: Object, /) -> None: ...
    def scrollTo(self, x: float, y: float, /) -> None: ...
    def scrollBy(self, x: float, y: float, /) -> None: ...

class HTMLInputElement(Element):
    """Also stands for a `select` and a `textarea`."""

    name: str
    type: str
    value: str
    checked: bool
    files: Array[File]
    def select(self) -> None: ...

class HTMLDialogElement(Element):
    open: bool
    def showModal(self) -> None: ...
    def close(self) -> None: ...

class ShadowRoot(ParentNode):
    host: Element
    activeElement: Element | None
    def elementFromPoint(self, x: float, y: float, /) -> Element | None: ...

class Document(ParentNode):
    hidden: bool
    title: str
    def createElement(self, tag: str, /) -> Element: ...
    def createElementNS(self, namespace: str, tag: str, /) -> Element: ...

class ResizeObserver:
    @classmethod
    def new(cls, callback: JsCallable, /) -> Self: ...
    def observe(self, element: Element, /) -> None: ...
    def disconnect(self) -> None: ...

class MutationObserver:
    @classmethod
    def new(cls, callback: JsCallable, /) -> Self: ...
    def observe(self, element: Element, options: Object, /) -> None: ...
    def disconnect(self) -> None: ...

class MediaQueryList:
    matches: bool

# Files and storage.

class Blob:
    size: int
    @staticmethod
    def new(parts: Object | Array[object], /) -> Blob: ...
    def slice(self, start: int, stop: int, /) -> Blob: ...
    def arrayBuffer(self) -> Promise[ArrayBuffer]: ...

class File(Blob):
    name: str

class URL:
    @classmethod
    def new(cls, address: str, base: str, /) -> Self: ...
    @staticmethod
    def createObjectURL(blob: Blob, /) -> str: ...
    @staticmethod
    def revokeObjectURL(address: str, /) -> None: ...

class Storage:
    def getItem(self, key: str, /) -> str | None: ...
    def setItem(self, key: str, text: str, /) -> None: ...
    def removeItem(self, key: str, /) -> None: ...

class IDBRequest(EventTarget, Generic[_T]):
    result: _T

class IDBObjectStore:
    def count(self) -> IDBRequest[int]: ...
    def get(self, key: str, /) -> IDBRequest[object]: ...
    def getAll(self) -> IDBRequest[Array[object]]: ...
    def getAllKeys(self) -> IDBRequest[Array[object]]: ...
    def put(self, value: str, key: str, /) -> object: ...
    def delete(self, key: str, /) -> object: ...

class IDBTransaction(EventTarget):
    def objectStore(self, name: str, /) -> IDBObjectStore: ...

class IDBDatabase:
    def createObjectStore(self, name: str, /) -> object: ...
    def transaction(self, names: Object, mode: str, /) -> IDBTransaction: ...
    def close(self) -> None: ...

class IDBFactory:
    def open(self, name: str, /) -> IDBRequest[IDBDatabase]: ...

# Workers.

class Worker(EventTarget):
    @classmethod
    def new(cls, address: URL, options: Object, /) -> Self: ...
    def postMessage(self, message: object, /) -> None: ...
    def terminate(self) -> None: ...

class ServiceWorkerRegistration:
    active: Worker | None
    installing: Worker | None
    waiting: Worker | None
    def update(self) -> Promise[object]: ...

class ServiceWorkerContainer(EventTarget):
    ready: Promise[ServiceWorkerRegistration]
    def register(self, address: str, /) -> Promise[ServiceWorkerRegistration | None]: ...
    def startMessages(self) -> None: ...

# Web Audio.

class AudioParam:
    value: float
    def setValueAtTime(self, value: float, time: float, /) -> None: ...
    def linearRampToValueAtTime(self, value: float, time: float, /) -> None: ...
    def exponentialRampToValueAtTime(self, value: float, time: float, /) -> None: ...

class AudioNode:
    def connect(self, to: AudioNode, /) -> AudioNode: ...

class OscillatorNode(AudioNode):
    type: str
    frequency: AudioParam
    def start(self, time: float, /) -> None: ...
    def stop(self, time: float, /) -> None: ...

class GainNode(AudioNode):
    gain: AudioParam

class StereoPannerNode(AudioNode):
    pan: AudioParam

class AudioContext:
    state: str
    currentTime: float
    destination: AudioNode
    @classmethod
    def new(cls) -> Self: ...
    def createOscillator(self) -> OscillatorNode: ...
    def createGain(self) -> GainNode: ...
    def createStereoPanner(self) -> StereoPannerNode: ...
    def resume(self) -> Promise[None]: ...
    def close(self) -> Promise[None]: ...

# The window.

class _Named:
    name: str

class _HeldLocks:
    held: Array[_Named]

class LockManager:
    def request(self, name: str, hold: JsCallable, /) -> Promise[object]: ...
    def query(self) -> Promise[_HeldLocks]: ...

class StorageManager:
    def persist(self) -> Promise[bool]: ...

class Clipboard:
    def writeText(self, text: str, /) -> Promise[None]: ...

class UserActivation:
    hasBeenActive: bool

class Navigator:
    locks: LockManager
    storage: StorageManager
    clipboard: Clipboard
    serviceWorker: ServiceWorkerContainer
    userActivation: UserActivation
    def vibrate(self, milliseconds: int, /) -> bool: ...

class PerformanceResourceTiming(_Named):
    initiatorType: str

class Performance:
    def now(self) -> float: ...
    def getEntriesByType(self, kind: str, /) -> Array[PerformanceResourceTiming]: ...

class Location:
    href: str
    hash: str

class History:
    state: object
    def replaceState(self, state: object, title: str, address: str, /) -> None: ...

window: EventTarget
document: Document
navigator: Navigator
performance: Performance
location: Location
history: History
localStorage: Storage
sessionStorage: Storage
indexedDB: IDBFactory
innerHeight: int

def addEventListener(kind: str, listener: JsCallable, /) -> None: ...
def postMessage(message: object, /) -> None: ...
def setTimeout(callback: JsCallable, delay_ms: float, /) -> int: ...
def clearTimeout(timer: int, /) -> None: ...
def matchMedia(query: str, /) -> MediaQueryList: ...
def getComputedStyle(element: Element, /) -> CSSStyleDeclaration: ...
def scrollBy(x: float, y: float, /) -> None: ...
