"""How a level is shown while it is played."""

from enum import StrEnum, auto


class PlayView(StrEnum):
    FLAT = auto()
    TOWER = auto()
    BY_FLOORS = auto()
    """The tower for several floors, and flat for one."""

    def is_tower(self, layers: int) -> bool:
        return layers > 1 if self is PlayView.BY_FLOORS else self is PlayView.TOWER

    @classmethod
    def chosen(cls, is_tower: bool, layers: int) -> "PlayView":
        """What a player who has changed the view of this level wants of the next ones."""
        if is_tower == cls.BY_FLOORS.is_tower(layers):
            return cls.BY_FLOORS
        return cls.TOWER if is_tower else cls.FLAT
