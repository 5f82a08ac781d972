"""The composition of each month card."""

from art.gostop.months.autumn import december, november, october, september
from art.gostop.months.spring import april, february, january, march
from art.gostop.months.summer import august, july, june, may

_YEAR = (january, february, march, april, may, june, july, august, september, october, november, december)


def faces() -> dict[str, str]:
    """The picture of each month card, by id."""
    return {
        f"{number:02}{face}": "".join(marks) for number, month in enumerate(_YEAR, 1) for face, marks in month().items()
    }
