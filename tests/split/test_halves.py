"""The two halves are the whole."""

import re

import pytest

from minesweeper.site.runtime import PYODIDE_VERSION, glue, wasm
from minesweeper.site.runtime.halves import (
    COLD_DATA,
    CORE,
    HOT_FUNCTIONS,
    REST,
    hot_functions,
    split_runtime,
)
from minesweeper.site.runtime.instructions import named_in
from minesweeper.site.runtime.split import NEVER_CALLED, Whole
from minesweeper.site.runtime.wasm import Kind, Reader, Section
from tests.split.in_pyodide import run_pytest
from tools.runtime.cold_data import GATES, find_cold_data, unfit_for_the_core
from tools.runtime.pin import left_to_do

# The readers use the cold tables, and the service asks for each kind of the solver's answers.
IN_PYODIDE = ["rules", "records", "formats/test_formats.py", "formats/test_position_text.py"]
IN_PYODIDE += [f"solver/test_{name}.py" for name in ("odds", "service")]


@pytest.fixture(scope="module")
def modules(runtime):
    halves = split_runtime(runtime.files)
    return Whole(runtime.files[CORE]), Whole(halves[CORE]), Whole(halves[REST])


def linked(half):
    """The function that the half puts in each slot of the links."""
    section = half.sections[Section.ELEMENT]
    reader = Reader(section[section.rindex(b"\2\3" + wasm.I32_CONST) + 3 :])
    first = reader.number()
    reader.expect(wasm.END + b"\0")
    return dict(enumerate(wasm.items(reader.data[reader.place :], Reader.number), first))


def slot_called_by(stub):
    """It passes on its arguments in order, and does nothing else."""
    reader = Reader(stub)
    reader.expect(b"\0")
    waits_for_the_rest = stub[1:].startswith(wasm.constant(0))
    reader.take(6 * waits_for_the_rest)
    count = 0
    while reader.take(1) != wasm.I32_CONST:
        assert (stub[reader.place - 1], reader.number()) == (0x20, count)
        count += 1
    return reader.number(), waits_for_the_rest


@pytest.fixture(scope="module")
def named(modules):
    return {function: named_in(body) for function, body in modules[0].bodies.items()}


def test_every_function_is_in_one_half_and_any_call_in_the_other_leads_to_it(modules, named):
    whole, core, rest = modules
    hot, links = hot_functions(), linked(core) | linked(rest)
    assert (set(linked(core).values()), len(links)) == (hot, len(whole.bodies))
    called = {function for caller in hot for function in named[caller].functions}
    called |= {export.number for export in core.exports if export.kind is Kind.FUNCTION}
    called |= hot | set(whole.pointed_at().values())
    relayed = {
        b"\x10" + wasm.unsigned(relay): body[named_in(body).pointer_calls[0]]
        for relay, body in core.bodies.items()
        if relay not in whole.bodies
    }
    to_a_relay = re.compile(b"|".join(map(re.escape, relayed)))
    for function, body in whole.bodies.items():
        home, other = (core, rest) if function in hot else (rest, core)
        if function not in called:
            assert (rest.bodies[function], core.bodies[function]) == (body, NEVER_CALLED)
            continue
        slot, waits_for_the_rest = slot_called_by(other.bodies[function])
        own = to_a_relay.sub(lambda call: relayed[call[0]], home.bodies[function])
        assert (own, links[slot]) == (body, function)
        assert waits_for_the_rest is (home is rest)


def test_the_cores_own_functions_call_through_no_pointer(modules):
    core = modules[1]
    assert not any(named_in(core.bodies[function]).pointer_calls for function in hot_functions())


def test_every_byte_of_data_is_in_one_half(modules):
    whole, core, rest = modules
    memory = core.memory()
    for span in COLD_DATA:
        assert not any(memory[span.start : span.stop])
    for address, data in rest.data:
        assert not any(memory[address : address + len(data)])
        memory[address : address + len(data)] = data
    assert memory == whole.memory()


def test_linking_the_rest_again_writes_over_nothing_that_can_change(modules):
    whole, _, rest = modules
    variables = (export.name for export in whole.exports if export.kind is Kind.GLOBAL)
    types = (name for name in variables if re.fullmatch(r"Py\w+_Type", name))
    first_variable = min(map(whole.address_of, types))
    assert max(address + len(data) for address, data in rest.data) < first_variable


def test_the_core_has_its_own_texts_and_no_others(modules):
    core, rest = (module.memory() for module in modules[1:])
    for text in (b"list index out of range", b"startswith", b"_find_and_load_unlocked"):
        assert text in core
    for text in (
        b"Return the absolute value",
        b"Blob slice assignment",
        b"Create a module based on",
    ):
        assert text not in core
        assert text in rest


def test_both_halves_keep_every_index(modules):
    whole, core, rest = modules
    assert core.imports == rest.imports[: len(whole.imports)] == whole.imports
    assert core.globals == whole.globals
    borrowed = rest.imported(Kind.GLOBAL) - whole.imported(Kind.GLOBAL)
    assert rest.globals == whole.globals[borrowed:]
    assert not any(is_mutable for _, is_mutable, *_ in rest.globals)
    assert whole.sections[Section.ELEMENT][1:] in core.sections[Section.ELEMENT]


def test_no_function_of_the_core_can_come_to_the_data_of_the_rest(modules):
    whole = modules[0]
    assert unfit_for_the_core(whole, hot_functions(), COLD_DATA) == {}
    by_name = {export.name: export.number for export in whole.exports}
    known = {by_name[name] for name in (*GATES, "iconv")}
    assert unfit_for_the_core(whole, known, COLD_DATA).keys() == known


def test_the_cold_data_is_what_its_generator_finds(modules):
    assert [span for each in find_cold_data(modules[0]).values() for span in each] == COLD_DATA


def test_what_does_not_fit_another_pyodide_is_named(runtime):
    other = {
        name: data.replace(b"GLctx", b"GL").replace(b"jspiS", b"s").replace(b"3.39.0", b"3.40.0")
        for name, data in runtime.files.items()
    }
    patterns, page, notice = left_to_do(other)
    assert "glue.py" in patterns
    assert "jspiSupported" in page
    assert "sqlite.txt" in notice


def test_the_list_is_of_this_pyodide():
    assert f"Pyodide {PYODIDE_VERSION}'s" in HOT_FUNCTIONS.read_text("utf-8")


def test_the_script_asks_for_no_export_that_the_core_lacks(runtime, modules):
    script = split_runtime(runtime.files)["pyodide.asm.mjs"].decode()
    offered, kept = ({export.name for export in module.exports} for module in modules[:2])
    assert set(re.findall(r'wasmExports\["(\w+)"\]', script)) & offered <= kept


def test_an_export_is_kept_only_if_a_script_uses_it():
    table = (
        "var _a,_b;function assignWasmExports(wasmExports){"
        '_a=Module["_a"]=wasmExports["a"];_b=Module["_b"]=wasmExports["b"]}'
    )
    assert glue.used_exports("abc", f"{table}_b()", "Module._c") == {"b", "c"}
    assert glue.with_only({"b"}, f"x;{table}y") == (
        'x;var _b;function assignWasmExports(wasmExports){_b=Module["_b"]=wasmExports["b"]}y'
    )


def test_the_tests_of_rules_records_readers_and_odds_pass_inside_the_split_pyodide(runtime):
    run = run_pytest(runtime, *(f"tests/{name}" for name in IN_PYODIDE))
    assert run.returncode == 0, run.stdout + run.stderr
    assert "The rest was linked at a miss." in run.stdout
    assert int(re.search(r"(\d+) passed", run.stdout)[1]) > 200
