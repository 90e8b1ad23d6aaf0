"""An add-on's own attrs classes, which may use more of attrs than the core's do."""

import datetime
import enum

import attrs
import pytest

from habitus import HabitusError
from habitus.addon import Node, known_part, structure, unstructure


class Colour(enum.Enum):
    RED = "red"


@attrs.define
class Visit:
    guest_name: str
    nights: int = 1
    day: datetime.date = attrs.field(default="2020-01-01", converter=datetime.date.fromisoformat)
    room: tuple[int, int] = (0, 0)
    colours: list[Colour] = attrs.Factory(list)
    price: int = attrs.field(init=False)

    def __attrs_post_init__(self):
        self.price = 10 * self.nights


@pytest.mark.parametrize("read", [structure, known_part])
def test_a_converter_reads_a_type_that_habitus_does_not_know(read):
    visit = read(Node(data={"guest-name": "Ada", "day": "2021-02-03", "colours": ["red"]}), Visit)
    assert (visit.day, visit.colours) == (datetime.date(2021, 2, 3), [Colour.RED])


def test_a_field_that_the_class_works_out_is_written_and_not_read():
    data = unstructure(Visit("Ada", nights=2))
    assert data["price"] == 20
    assert structure(Node(data=data | {"day": "2020-01-01", "price": 1}), Visit).price == 20


def test_one_text_is_not_split_to_fill_a_pair():
    assert structure(Node(data={"guestName": "Ada", "room": ["1", 2]}), Visit).room == (1, 2)
    with pytest.raises(HabitusError, match="room"):
        structure(Node(data={"guestName": "Ada", "room": "12"}), Visit)
