"""Where the grid and the bank go. All the sheets with one size of board share one answer."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from letterloom.book.look import SMALLEST_TYPE, Look
from letterloom.sheet.content.blocks import Paragraph, Sheet
from letterloom.sheet.content.outline import LETTER_SIZE, WIDEST_LETTER
from letterloom.sheet.layout.columns import BankSizes, Columns, common_front, least_height
from letterloom.sheet.layout.flow import Room
from letterloom.sheet.layout.primitives import grid_pad

# "run in": as one paragraph, which is all that a small key has room for.
Place = Literal["under", "beside", "facing", "run in", "nowhere"]

# Letter sizes, in cells.
_KEY_LETTERS = 0.56
_LARGE_LETTERS = 0.76
_CROWDED_LETTERS = 0.82
_SPARSE_LETTERS = 0.45
_LOWER_CASE = 1.12  # small letters have small bodies, and can be set larger
_WIDE_SPACED = 0.9
_LARGEST_CELL = 64.0
# Smaller letters send the bank to a second page. That costs less in a book, where the two face.
_COMFORTABLE_IN_BOOK, _COMFORTABLE_ON_SHEET = 11.0, 9.0
_BANK_SHRINKS = (1, 0.9, 0.8)
_BANK_GROWS = (1.6, 1.45, 1.3, 1.2, 1.1)
_SMALLEST_BANK = 9.0
_WITH_PICTURES = 1.3  # words beside pictures are for children who read slowly
_OVER_PICTURES = (1.25, 1.0, 0.85)  # the letters that are tried for, in type sizes
# A head or tail taller than this share of the page gets a page of its own.
_MOST_HEAD, _MOST_TAIL = 0.45, 0.3


class Demand(NamedTuple):
    """What a sheet needs of its page, or the most that any of several need."""

    rows: int
    columns: int
    is_key: bool
    head: float
    tail: float
    caption: float
    run_in: float
    pad: float
    widest_letter: float
    is_lower_case: bool
    is_bank_needed: bool
    has_pictures: bool
    is_among_others: bool  # in a book with other sizes of board, whose pages it must match
    front: BankSizes

    @property
    def group(self) -> tuple[int, int, bool]:
        return self.rows, self.columns, self.is_key

    def merged(self, other: "Demand") -> "Demand":
        most = map(max, self[:-1], other[:-1])
        return Demand._make((*most, common_front(self.front, other.front)))


class Frame(NamedTuple):
    place: Place
    cell: float
    bank_size: float
    letter: float = 0
    top: float = 0  # of the grid's outline
    side: float = 0  # the width of a bank beside the grid
    head_drop: float = 0.55  # the share of its spare height by which a short head is lowered
    is_bank_first: bool = False  # facing: the head is with the bank, and the grid comes after


def matched(groups: Mapping[object, Demand], look: Look) -> dict[object, Demand]:
    """Sheets that are seen side by side get one size of type, and start at one height."""
    result = dict(groups)
    for is_key, a_page in ((False, look.per_page), (True, look.keys_per_page)):
        alike = {name: demand for name, demand in groups.items() if demand.is_key == is_key}
        if len(alike) > 1 and (look.mirror_margins or a_page > 1):
            head = max(demand.head for demand in alike.values())
            result |= {n: x._replace(head=head, is_among_others=True) for n, x in alike.items()}
    return result


def overflows(sheet: Sheet, room: Room) -> tuple[bool, bool]:
    """Whether its head, and its tail, are too tall to share a page with the grid."""
    return (
        room.height_of(sheet.head) > _MOST_HEAD * room.height,
        room.height_of(sheet.tail) > _MOST_TAIL * room.height,
    )


def second_heading(text: str, sheet: Sheet) -> list[Paragraph]:
    return [Paragraph(f"{sheet.caption} · {text}" if sheet.caption else text, "caption")]


def run_in(sheet: Sheet) -> Paragraph:
    entries = (f"{entry.number}\u00a0{entry.text}".strip() for entry in sheet.bank.entries)
    return Paragraph(", ".join(entries), "small")


def columns_of(sheet: Sheet, room: Room) -> Columns:
    return Columns(sheet.bank, room.ruler, room.width / room.look.type_size())


def gap_in(room: Room) -> float:
    return min(1.1 * room.look.type_size(), 14, room.height / 40)


def demand_of(sheet: Sheet, room: Room) -> Demand:
    grid, (long_head, long_tail) = sheet.grid, overflows(sheet, room)
    is_bold = any(style.is_bold for style in grid.all_styles())
    letters = set().union(*grid.letters) - {None, ""}
    has_run_in = sheet.is_key and sheet.bank.entries
    return Demand(
        *grid.area[:2],
        is_key=sheet.is_key,
        head=0 if long_head else room.height_of(sheet.head),
        tail=0 if long_tail else room.height_of(sheet.tail),
        caption=min(room.height_of(second_heading(sheet.bank.heading, sheet)), room.height / 3),
        run_in=room.height_of([run_in(sheet)]) if has_run_in else 0,
        pad=grid_pad(grid),
        widest_letter=max((room.ruler.width(str(x), 1, is_bold) for x in letters), default=1),
        is_lower_case=grid.is_lower_case,
        is_bank_needed=sheet.bank.is_needed,
        has_pictures=bool(sheet.bank.picture_side),
        is_among_others=False,
        front=columns_of(sheet, room).front(),
    )


class Fitting:
    """Chooses the frame for one demand."""

    def __init__(self, demand: Demand, room: Room, is_small_key: bool = False) -> None:
        self.demand, self.room, self.look = demand, room, room.look
        self._is_small_key = is_small_key
        self.gap = gap_in(room)
        self.across, self.down = demand.columns + 2 * demand.pad, demand.rows + 2 * demand.pad
        self.top = demand.head + 0.7 * self.gap if demand.head else 0
        self.bottom = room.height - demand.tail - self.gap / 2 if demand.tail else room.height
        self.height = self.bottom - self.top
        self.most_share = min(_CROWDED_LETTERS, WIDEST_LETTER / max(demand.widest_letter, 0.1))
        self.usual_share = _KEY_LETTERS if demand.is_key else LETTER_SIZE
        self.usual_share *= _LOWER_CASE if demand.is_lower_case else 1
        self.usual_share *= _WIDE_SPACED if self.look.wide_spacing else 1
        self.full = self._cell_within(room.width, self.height)

    def frame(self) -> Frame:
        asked = "auto" if self.demand.is_key else self.look.bank_place
        least = self.look.least_type()
        comfortable = _COMFORTABLE_IN_BOOK if self.look.mirror_margins else _COMFORTABLE_ON_SHEET
        wanted = least if self._is_small_key else max(self._wanted_size(), comfortable)
        # If even the whole page could not give that size, the bank may as well stay.
        largest = self.letter(self.full)
        if self.look.large_print and asked == "auto" and not self.demand.is_key:
            alone = self._facing(is_bank_first=True)
            if largest < min(wanted, alone.letter) - 1e-6:
                return alone
        needs = [
            wanted if largest >= wanted - 1e-6 else least if largest >= least else 0.85 * largest
        ]
        if not self.demand.is_key and self.demand.has_pictures:
            # Pictures can take any amount of room, but not at the cost of the grid.
            sizes = (self.look.text_size * scale for scale in _OVER_PICTURES)
            needs[:0] = (size for size in sizes if size > wanted)
        if asked != "auto":
            needs.append(min(SMALLEST_TYPE, 0.85 * largest))
        for need in needs if asked != "facing" else ():
            for frame in self._on_one_page(asked):
                if frame.cell < self._least_cell():
                    continue
                if self.letter(frame.cell) >= need - 1e-6:
                    return self._spread_out(frame)
        if not self.demand.is_bank_needed:
            return self._spread_out(Frame("nowhere", self.full, 0))
        # In a book, the hand that circles words would cover a list on the right.
        is_spread = self.look.mirror_margins and self.look.per_page == 1
        return self._facing(is_bank_first=is_spread and not self.demand.is_key)

    def letter(self, cell: float) -> float:
        share = self.usual_share
        if self.look.letter_size and not self.demand.is_key:
            return min(self.look.letter_size, cell * self.most_share)
        if self.look.large_print and not self.demand.is_key:
            share = _LARGE_LETTERS
        return min(cell * self.most_share + 1e-9, max(cell * share, self._wanted_size()))

    def _least_cell(self) -> float:
        """A key does without a list that its sheet has, sooner than crowd its letters."""
        roomy = min(self.full, self.look.least_type() / self.usual_share)
        return 0.1 if self.demand.is_bank_needed else max(0.1, roomy - 1e-6)

    def _wanted_size(self) -> float:
        """Large print is no smaller than the other styles would be with the page to themselves."""
        if self.demand.is_key:
            return self.look.least_type()
        if self.look.letter_size or not self.look.large_print:
            return self.look.letter_size or self.look.least_type()
        theirs = self._cell_within(self.room.width, self.room.height - 0.4 * self.top)
        return max(self.look.least_type(), self.usual_share * theirs)

    def _cell_within(self, width: float, height: float) -> float:
        asked = 0 if self.demand.is_key else self.look.letter_size
        largest = asked / _SPARSE_LETTERS if asked else _LARGEST_CELL
        return min(width / self.across, height / self.down, largest)

    def _on_one_page(self, asked: str) -> Iterator[Frame]:
        """Best first. The bank is set a little smaller if that keeps it with its grid."""
        look, demand = self.look, self.demand
        if not demand.front[0][1]:
            yield Frame("nowhere", self.full, 0)
            return
        floor = min(look.type_size(), _SMALLEST_BANK)
        is_read = demand.has_pictures and look.bank != "pictures" and look.per_page == 1
        scales = (_WITH_PICTURES, *_BANK_SHRINKS) if is_read else _BANK_SHRINKS
        sizes = dict.fromkeys(max(look.type_size(scale), floor) for scale in scales)
        for size in () if self._is_small_key else sizes:
            under, beside = self._under(size), self._beside(size)
            if asked != "auto":
                yield under if asked == "under" else beside
            else:
                yield from (beside, under) if beside.cell > 1.08 * under.cell else (under, beside)
        if demand.is_key:
            height = self.height - demand.run_in - self.gap / 2
            yield Frame("run in", self._cell_within(self.room.width, height), 0)

    def _under(self, size: float) -> Frame:
        """A bank that is no wider than the grid is worth a slightly smaller grid."""
        width, flush, wider = self.room.width, 0.0, 0.0
        for wide, tall in self.demand.front:
            if wide * size <= width + 1e-6:
                cell = self._cell_within(width, self.height - self.gap - tall * size - 1e-3)
                if wide * size <= cell * self.across + 1e-6:
                    flush = max(flush, cell)
                else:
                    wider = max(wider, cell)
        is_enough = flush >= 0.88 * wider and self.letter(flush) >= self._wanted_size() - 1e-6
        return Frame("under", flush if is_enough else max(flush, wider), size)

    def _beside(self, size: float) -> Frame:
        room = self.room.width - 2 * self.gap
        widths = (wide * size for wide, tall in self.demand.front if tall * size <= self.height)
        cell = self._cell_within(room - min(widths, default=room), self.height)
        return Frame("beside", cell, size, side=room - cell * self.across)

    def _facing(self, is_bank_first: bool) -> Frame:
        demand, look, width, height = self.demand, self.look, self.room.width, self.room.height
        under_caption = demand.caption + self.gap
        if is_bank_first:
            top, bottom, room = under_caption, height, self.height
            if self._cell_within(width, height - top) < self._cell_within(width, height):
                top = 0  # the caption gives way
        else:
            top, bottom, room = self.top, self.bottom, height - under_caption
        cell = self._cell_within(width, bottom - top)
        floor = min(look.type_size(), _SMALLEST_BANK)
        scales = (_BANK_GROWS[2:3] if demand.is_among_others else _BANK_GROWS) + _BANK_SHRINKS
        sizes = [max(look.type_size(scale), floor) for scale in scales]
        if not demand.is_among_others:
            sizes = [x for x in sizes if x <= max(look.type_size(), 1.2 * self.letter(cell))]
        fitting = (size for size in sizes if self._bank_height(width, size) <= room)
        top += 0.42 * (bottom - top - cell * self.down)
        size = next(fitting, look.type_size())
        return Frame("facing", cell, size, self.letter(cell), top, is_bank_first=is_bank_first)

    def _bank_height(self, width: float, size: float) -> float:
        return least_height(self.demand.front, width / size) * size

    def _spread_out(self, frame: Frame) -> Frame:
        """Spare room goes first to the bank's type, and then to the spacing."""
        letter, spare = self.letter(frame.cell), self.height - frame.cell * self.down
        frame = frame._replace(letter=letter, top=self.top)
        if self.demand.is_among_others:
            return frame._replace(head_drop=1) if self._is_small_key else frame
        if frame.place not in ("under", "beside"):
            if frame.place == "run in":
                spare -= self.demand.run_in
            frame = frame._replace(top=self.top + 0.35 * spare)
            return frame._replace(head_drop=1) if self._is_small_key else frame
        is_under = frame.place == "under"
        width = frame.cell * self.across if is_under else frame.side
        room = spare - self.gap if is_under else frame.cell * self.down
        larger = (frame.bank_size * scale for scale in _BANK_GROWS)
        fitting = (
            x for x in larger if x <= 0.9 * letter and self._bank_height(width, x) <= 0.9 * room
        )
        size = next(fitting, frame.bank_size)
        if is_under:
            spare = room - 1.5 * self._bank_height(width, size)
        else:
            spare = self.height - max(room, self._bank_height(width, size))
        return frame._replace(bank_size=size, top=self.top + 0.3 * max(0, spare))
