"""The bundled viewers, from `judge view` to a real browser."""

from pathlib import Path

import pytest

from tests.browser import in_view
from tests.conftest import run_judge

ROOT = Path(__file__).parents[2]
PHONE = 360


@pytest.fixture(scope="module")
def replay(tmp_path_factory):
    """The page for a bundled solution, given as `problem/file`, or for any other file."""
    pages = {}

    def write(solution, case):
        if (solution, case) not in pages:
            page = pages[solution, case] = tmp_path_factory.mktemp("replay") / "page.html"
            command = ["view", ROOT / "solutions" / solution, "--case", case, "-o", page]
            outcome = run_judge(*command, cwd=ROOT)
            assert outcome.code == 0, outcome.err
        return pages[solution, case]

    return write


@pytest.fixture
def answering(tmp_path):
    """A solution whose method is one line."""

    def write(class_name, method, line):
        path = tmp_path / "mine.py"
        path.write_text(f"class {class_name}:\n    def {method}(self, *args):\n        {line}\n")
        return path

    return write


def cards(page, selector):
    return page.eval_on_selector_all(selector, "nodes => nodes.map(node => node.dataset.card)")


def test_klondike_steps_by_buttons_keys_and_slider(replay, open_page):
    page = open_page(replay("klondike/greedy.py", "games/deal-10"))
    assert len(set(cards(page, ".card"))) == 52
    steps = [
        (lambda: page.keyboard.press("ArrowLeft"), "Move 1 of 158"),
        (page.get_by_label("Next").click, "Move 2 of"),
        (lambda: page.keyboard.press("ArrowRight"), "Move 3 of"),
        (page.get_by_label("Back").click, "Move 2 of"),
        (lambda: page.get_by_label("Move").fill("48"), "Move 49 of"),
        (lambda: page.keyboard.press("ArrowRight"), "Move 50 of"),
        (lambda: page.keyboard.press("Home"), "Move 1 of"),
        (lambda: page.keyboard.press("End"), "Won"),
    ]
    for act, status in steps:
        act()
        assert page.inner_text(".status").startswith(status)
    assert page.inner_text(".tally") == "0 face down, 52 finished"


def test_klondike_highlights_a_move_and_then_makes_it(replay, open_page):
    page = open_page(replay("klondike/greedy.py", "games/deal-10"))
    page.get_by_label("Move").fill("48")
    three, four = (page.locator(f'[data-card="{card}"]') for card in ("3S", "4H"))
    assert "3♠\ufe0e on 4♥" in page.inner_text(".status")
    assert cards(page, ".moving") == ["3S"]
    assert page.locator(".source").bounding_box() == three.bounding_box()
    assert page.locator(".target").bounding_box() == four.bounding_box()
    page.keyboard.press("ArrowRight")
    assert three.bounding_box()["x"] == four.bounding_box()["x"]
    assert three.bounding_box()["y"] > four.bounding_box()["y"]


def test_klondike_plays_pauses_and_stops_at_the_end(replay, open_page):
    page = open_page(replay("klondike/greedy.py", "games/deal-10"), own_tab=True)
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.keyboard.press("Space")
    page.clock.run_for(1900)
    page.get_by_label("Pause").click()
    page.clock.run_for(5000)
    assert page.inner_text(".status").startswith("Move 4 of")
    page.get_by_label("Speed").select_option("10")
    page.get_by_label("Play").click()
    page.clock.run_for(10_000)
    assert page.inner_text(".status").startswith("Won")
    assert page.get_by_label("Play").is_visible()


def test_klondike_shows_the_face_down_cards_only_when_asked(replay, open_page):
    page = open_page(replay("klondike/greedy.py", "games/deal-10"))
    assert page.locator(".card > svg:visible").count() == 52 - 21
    page.get_by_role("switch").check()
    assert page.locator(".card > svg:visible").count() == 52
    page.keyboard.press("f")
    assert page.locator(".card > svg:visible").count() == 52 - 21


def test_klondike_opens_at_an_illegal_move_with_its_rule(replay, open_page):
    page = open_page(replay("klondike/colour_blind.py", "games/deal-3"))
    status = page.inner_text(".status.illegal")
    assert status.startswith("Move 3 of 3")
    assert "TC cannot go on JC" in status
    for marker, card in ((".source", "TC"), (".target", "JC")):
        box = page.locator(f'[data-card="{card}"]').bounding_box()
        assert page.locator(f".illegal {marker}").bounding_box() == box


@pytest.mark.parametrize(
    ("line", "case", "words"),
    [
        ("return '<img src=x>'", "games/deal-1", '"<img src=x>"'),
        ("return 'C1 DECK'", "positions/empty-deck", "nothing moves to DECK"),
        ("return 1 / 0", "games/deal-1", "The solution failed here"),
        ("return 'DONE'", "games/deal-1", "gives up"),
        ("return 'ADVANCE'", "games/deal-1", "The moves have run out"),
        ("return 'S5 S4'", "positions/example", "The position after the last move"),
    ],
)
def test_klondike_says_how_play_ended(replay, answering, open_page, line, case, words):
    page = open_page(replay(answering("Klondike", "move", line), case))
    page.keyboard.press("End")
    assert words in page.inner_text(".status")
    assert page.locator(".card").count() == 52


def test_minesweeper_draws_the_answer_and_the_missing_row(replay, open_page):
    page = open_page(replay("two_line_minesweeper/first_only.py", "examples/two-answers"))
    assert page.locator("main h2").all_inner_texts() == ["answer[0]", "Missing from the answer"]
    mines = page.eval_on_selector_all(".cell", "cells => cells.map(c => c.matches('.mine'))")
    assert mines == [True, False, False, True]
    assert page.locator(".wrong").count() == 0


def test_minesweeper_marks_each_count_that_does_not_match(replay, answering, open_page):
    solution = answering("TwoLineMinesweeper", "solve", "return ['----*-', '---*--<']")
    page = open_page(replay(solution, "examples/one-mine"))
    marked = page.locator(".column:has(.count.wrong) small")
    assert marked.all_inner_texts() == ["2", "5"]
    assert page.locator("li").all_inner_texts() == [
        "Column 2 counts 1, but this row makes it 0.",
        "Column 5 counts 0, but this row makes it 1.",
        "The row has length 7, not 6.",
        '"<" is neither * nor -.',
        "It must come before answer[0].",
    ]


def test_asterisk_grid_marks_the_crowded_column(replay, answering, open_page):
    solution = answering("AsteriskGrid", "generate", "return ['.*.....'] * 7")
    page = open_page(replay(solution, "one_grid/odd-b-1"))
    titles = page.eval_on_selector_all(".wrong", "cells => cells.map(cell => cell.title)")
    assert titles == [f"row {row}, column 1" for row in range(7)]
    assert page.locator(".heat").count() == 0


def test_asterisk_grid_maps_how_often_each_cell_is_used(replay, open_page):
    page = open_page(replay("asterisk_grid/no_last_column.py", "samples/exercise-a-1"))
    counts = [int(text) for text in page.locator(".heat div").all_inner_texts()]
    assert sum(counts) == 600 * 20
    assert [cell for cell, count in enumerate(counts) if not count] == list(range(19, 400, 20))
    page.get_by_label("Grid").fill("4")
    assert page.locator("main h2").last.inner_text().startswith("Grid 5 of 600, part A")
    assert page.locator(".star").count() == 20


@pytest.mark.parametrize(
    ("class_name", "method", "case", "drawn"),
    [
        ("TwoLineMinesweeper", "solve", "examples/one-mine", ".missing"),
        ("AsteriskGrid", "generate", "samples/tiny-a-1", ".grid"),
    ],
)
def test_a_viewer_survives_an_answer_of_the_wrong_type(
    replay, answering, open_page, class_name, method, case, drawn
):
    page = open_page(replay(answering(class_name, method, "return 7"), case))
    assert page.inner_text("#replay-verdict") == "WA"
    assert page.locator(drawn).count() == 1


@pytest.mark.parametrize(
    ("solution", "case"),
    [
        ("klondike/colour_blind.py", "games/deal-3"),
        ("two_line_minesweeper/first_only.py", "two_answers/length-50-1"),
        ("asterisk_grid/retry.py", "samples/largest-a-1"),
    ],
)
def test_each_viewer_fits_a_phone(replay, open_page, solution, case):
    page = open_page(replay(solution, case), width=PHONE, dark=True)
    assert page.locator(".replay-warning").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE


def test_klondikes_keys_work_wherever_the_focus_is(replay, open_page):
    page = open_page(replay("klondike/greedy.py", "games/deal-10"), own_tab=True)
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.get_by_label("Speed").focus()
    page.get_by_label("Speed").select_option("3")
    page.keyboard.press("ArrowRight")
    assert page.inner_text(".status").startswith("Move 2 of")
    assert page.get_by_label("Speed").input_value() == "3"
    page.get_by_label("Next").click()
    page.keyboard.press("Space")
    assert page.inner_text(".status").startswith("Move 3 of")
    assert page.get_by_label("Pause").is_visible()
    page.keyboard.press("Shift+F")
    assert page.get_by_role("switch").is_checked()


def test_klondike_says_at_once_whether_the_game_is_lost(replay, answering, open_page):
    won = open_page(replay("klondike/greedy.py", "games/deal-10"))
    assert won.inner_text(".outcome") == "Won in 158 moves"
    lost = open_page(replay(answering("Klondike", "move", "return 'DONE'"), "games/deal-1"))
    assert lost.inner_text(".outcome") == "Lost after 1 move"


@pytest.mark.parametrize(("width", "height"), [(390, 720), (1366, 657), (844, 390), (320, 568)])
@pytest.mark.parametrize(
    ("solution", "case"), [("greedy.py", "games/deal-10"), ("colour_blind.py", "games/deal-3")]
)
def test_klondikes_buttons_and_words_are_on_a_low_screen(
    replay, open_page, solution, case, width, height
):
    page = open_page(replay(f"klondike/{solution}", case), width=width, height=height)
    for key in ("Home", "ArrowRight", "End"):
        page.keyboard.press(key)
        boxes = [page.locator(part).bounding_box() for part in (".buttons", ".status", ".felt")]
        assert all(box["y"] + box["height"] <= height for box in boxes)
    assert page.locator(".felt").bounding_box()["width"] > 240
    assert in_view(page.locator(".controls :is(button, input, select)"))


def test_a_large_grids_faulty_column_numbers_are_not_white_on_white(replay, open_page):
    page = open_page(replay("asterisk_grid/rows_only.py", "one_grid/largest-b"), width=PHONE)
    colours = "nodes => nodes.map((node) => getComputedStyle(node).color)"
    assert set(page.locator(".column.faulty").evaluate_all(colours)) == {"rgb(196, 32, 45)"}


def test_minesweeper_sums_up_many_wrong_counts(replay, answering, open_page):
    solution = answering("TwoLineMinesweeper", "solve", "return ['-' * 50]")
    page = open_page(replay(solution, "two_answers/length-50-1"))
    _, rest = page.locator("li").all_inner_texts()
    assert rest.startswith(f"{page.locator('.count.wrong').count() - 1} more counts")


@pytest.mark.parametrize(
    ("rows", "faulty"),
    [
        ("['.' * n + '*' + '.' * (6 - n) for n in range(7)] + ['.' * 7]", ["row 7"]),
        ("['.' * n + '*' + '.' * (7 - n) for n in range(7)]", ["column 7"]),
        ("['.' * n + '*' + '.' * (6 - n) for n in range(6)] + ['.' * 7]", ["column 6", "row 6"]),
    ],
)
def test_asterisk_grid_marks_extra_and_empty_lines(replay, answering, open_page, rows, faulty):
    page = open_page(
        replay(answering("AsteriskGrid", "generate", f"return {rows}"), "one_grid/odd-b-1")
    )
    assert page.eval_on_selector_all(".faulty", "labels => labels.map(l => l.title)") == faulty
    assert page.locator(".wrong, .unused").count() >= 7
    assert page.locator("small.row").all_inner_texts()[:7] == list("0123456")


def test_asterisk_grid_names_repeated_grids(replay, open_page):
    page = open_page(replay("asterisk_grid/fixed_seed.py", "samples/exercise-a-1"))
    words = "Repeats of an earlier grid: 599 of 600. This one is the same as grid 1."
    assert page.inner_text(".repeats") == words


CONTRASTS = """cells => cells.map(cell => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    const [low, high] = ["color", "backgroundColor"].map(part => {
        pen.fillStyle = getComputedStyle(cell)[part];
        pen.fillRect(0, 0, 1, 1);
        const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map(
            byte => byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    }).sort();
    return high / low;
})"""


@pytest.mark.parametrize("dark", [False, True])
def test_asterisk_grid_names_an_unused_column_and_its_numbers_are_legible(replay, open_page, dark):
    page = open_page(replay("asterisk_grid/no_last_column.py", "samples/exercise-a-1"), dark=dark)
    assert page.inner_text(".finding") == "No grid uses column 19."
    page.eval_on_selector(".heat .often", "cell => cell.style.setProperty('--strength', '100%')")
    assert min(page.eval_on_selector_all(".heat div", CONTRASTS)) >= 4.5
