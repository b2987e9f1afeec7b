"""The closed core: the state, the view, and plain play. It has no DOM, and imports no feature."""

from minesweeper.app.activities import Ends, GiveUp, Work, until_ended
from minesweeper.app.core import App, handles
from minesweeper.app.feature import Feature
from minesweeper.app.hook import AnyCommand, Async, Command, Handlers, Hook
from minesweeper.app.mode import Companion, Mode, Watching
from minesweeper.app.page import Page
from minesweeper.app.ports import DatabaseError, File, OnProgress
from minesweeper.app.sheets import Item, Lists
from minesweeper.app.view import Annotation, Button, Buttons, Place
