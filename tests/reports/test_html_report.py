"""The pages of `submit`, `matrix` and `compare`, in a real browser."""

import pytest

from judge.reports.compare_html import comparison_page
from tests.comparisons import entry, made_up

MARKUP = "</template></pre></title><img src=x onerror=alert(1)>&amp;"
NAME = "<img src=x onerror=alert(2)>.py"
ECHO = "class Sum:\n    def echo(self, text):\n        return {}\n"


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def background(page):
    return page.evaluate("getComputedStyle(document.body).backgroundColor")


@pytest.fixture
def echoes(space):
    cases = f"""
        - {{name: plain, args: [a], expected: a}}
        - {{name: marked, args: ["{MARKUP}"], expected: "{MARKUP}"}}
        - {{name: long, args: [{"x" * 5000}y], expected: {"x" * 5000}y}}
    """
    title = f'title: "{MARKUP}"'
    space.problem("String echo(String text)", cases, extra=title, reference=ECHO.format("text"))
    space.write(f"solutions/sum/{NAME}", ECHO.format("print(text) or text[:1] + text[1:-1]"))
    space.write("solutions/sum/broken.py", "# expect: CE\nclass <b>:")
    return space


def test_the_matrix_opens_each_failure_and_keeps_markup_as_text(echoes, open_page):
    assert echoes.judge("matrix", "--html", "page.html").code == 1
    page = open_page(echoes.root / "page.html", width=360)
    assert page.title() == MARKUP
    assert page.inner_text("#summary") == "2 of 3 solutions got the verdict they expect"
    assert page.locator(".verdict").all_inner_texts() == ["✓ AC", "✗ WA", "✓ CE"]
    assert fits(page)

    page.get_by_role("button", name="WA 1/3").click()
    dialog = page.locator("dialog")
    assert dialog.locator("h2").inner_text() == f"{NAME} on cases"
    marked, long = dialog.locator(".failure").all()
    shown = dict(zip(*(marked.locator(tag).all_inner_texts() for tag in ("dt", "dd")), strict=True))
    assert (shown["expected"], shown["answer"]) == (f'"{MARKUP}"', f'"{MARKUP[:-1]}"')
    assert shown["output"] == MARKUP
    assert marked.locator(".rerun pre").inner_text().endswith("--case cases/marked")
    long.locator("summary").click()
    assert 'xxxy"' in long.locator("dd").nth(1).inner_text()
    assert dialog.evaluate("element => element.scrollWidth <= element.clientWidth")
    page.get_by_role("button", name="Close").click()

    page.get_by_role("button", name="broken.py:2").press("Enter")
    assert "class <b>:" in dialog.inner_text()
    assert page.locator("img").count() == 0


def test_a_folders_page_lists_a_file_that_fits_no_problem(echoes, open_page):
    echoes.write("class/mine.py", ECHO.format("text"))
    echoes.write("class/stray.py", "print(1)")
    echoes.judge("submit", "class", "--html", "page.html")
    page = open_page(echoes.root / "page.html")
    assert page.inner_text("#summary") == "1 of 2 accepted"
    assert "it defines no problem's class" in page.inner_text(".surprise")
    light = background(page)
    page.emulate_media(color_scheme="dark")
    assert background(page) != light


def test_compare_writes_its_page(echoes, open_page):
    echoes.judge("compare", "sum", "--budget", "10ms", "--html", "page.html")
    page = open_page(echoes.root / "page.html")
    assert page.inner_text("h1") == MARKUP
    assert page.locator("#times .finding b").all_inner_texts() == ["baseline"]
    assert page.get_by_role("button", name="WA 1/3").is_visible()


@pytest.fixture
def open_comparison(open_page, tmp_path):
    def open_(comparison, **options):
        path = tmp_path / "page.html"
        path.write_text(comparison_page(comparison, lambda run, case: "judge"), encoding="utf-8")
        return open_page(path, **options)

    return open_


def centres(page, selector):
    boxes = [each.bounding_box() for each in page.locator(selector).all()]
    return [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]


@pytest.mark.parametrize("width", [360, 1100])
def test_ratios_and_growth_are_drawn_on_log_axes(open_comparison, width):
    comparison = made_up(
        entry("base.py", [1e-3], steps=lambda n: 1e-6 * n),
        entry(NAME, [1e-4], steps=lambda n: 1e-6 * n * n, cold=True),
        entry("x" * 80 + ".py", [1e-2], wobble=0.5),
    )
    page = open_comparison(comparison, width=width)
    quick, base, slow = (x for x, _ in centres(page, "#times circle"))
    assert slow - base == pytest.approx(base - quick, abs=1)
    assert base == pytest.approx(centres(page, "#times .neutral")[0][0], abs=1)
    wide = page.locator("#times .interval").last.bounding_box()
    assert wide["x"] < slow - 10 < slow + 10 < wide["x"] + wide["width"]

    square, linear = (centres(page, f"#growth g.series-{at} circle") for at in (0, 1))
    assert square[1][0] - square[0][0] == pytest.approx(square[6][0] - square[5][0], abs=1)
    assert square[0][1] - square[6][1] == pytest.approx(2 * (linear[0][1] - linear[6][1]), abs=1)
    assert f"{NAME} n^2.0" in page.inner_text("#growth .legend")
    assert f"Timed cold: {NAME}." in page.inner_text(".note")
    assert fits(page)


@pytest.mark.parametrize(
    ("baseline_times", "findings"),
    [([1] * 12, ["better", "baseline"]), ([None] * 12, [""])],
)
def test_scores_show_with_a_baseline_or_without(open_comparison, baseline_times, findings):
    comparison = made_up(
        entry("base.py", baseline_times, scores=[0] * 12),
        entry("a.py", [None] + [1] * 11, scores=[1] * 12),
        score="maximize",
    )
    page = open_comparison(comparison, width=360)
    assert page.locator("#scores .finding b").all_inner_texts() == findings
    assert "wins 91.7% (64.6% to 98.5%), 1 failed" in page.inner_text("#scores")
    assert fits(page)


def test_a_comparison_with_nothing_accepted_still_has_a_page(open_comparison):
    page = open_comparison(made_up(entry("a.py", [None])))
    assert page.locator(".verdict").all_inner_texts() == ["WA"]


def test_the_dialog_opens_at_its_top_and_stays_open_for_copying(space, open_page):
    space.problem(cases="- {args: [1, 2], expected: 0}\n" * 40)
    space.submit("class Sum:\n    def add(self, a, b): return a + b", "--html", "page.html")
    page = open_page(space.root / "page.html", height=500, own_tab=True)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    cell, dialog = page.get_by_role("button", name="WA 0/40"), page.locator("dialog")
    cell.click()
    assert dialog.evaluate("dialog => (dialog.scrollTop = 400, dialog.scrollTop)") == 400
    page.mouse.click(3, 3)
    assert not dialog.is_visible()
    cell.click()
    assert dialog.evaluate("dialog => dialog.scrollTop") == 0

    command = dialog.locator(".rerun pre").first
    command.hover()
    page.mouse.down()
    page.mouse.move(3, 3)
    page.mouse.up()
    assert dialog.is_visible()
    dialog.get_by_role("button", name="Copy").first.click()
    dialog.get_by_role("button", name="Copied").wait_for()
    assert page.evaluate("navigator.clipboard.readText()") == command.inner_text()


def test_a_cell_counts_its_skipped_cases_and_a_game_says_which_call_it_shows(space, open_page):
    referee = "def play(call, rng):\n    for a in range(9, -1, -1): call(a=a, b=1)"
    space.problem(cases="- {seeds: 1-5}", referee=referee)
    source = "class Sum:\n    def add(self, a, b): return b // a"
    space.submit(source, "--fail-fast", "--html", "page.html")
    assert "call       the last of 10" in space.judge("submit", "mine.py").out
    page = open_page(space.root / "page.html")
    page.get_by_role("button", name="RE 0/5").click()
    assert page.inner_text(".skips") == "4 of the 5 cases got no verdict: skipped by --fail-fast"
    assert page.inner_text("dialog dd").startswith("the last of 10")
