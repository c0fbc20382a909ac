"""No file of the engine or of a game imports itself by way of others, even for type checking alone."""

from graphlib import TopologicalSorter

import grimp


def test_imports_run_in_no_circle():
    graph = grimp.build_graph("brosok", cache_dir=None)
    modules = graph.find_descendants("brosok.engine") | graph.find_descendants("brosok.systems")
    imports = {module: graph.find_modules_directly_imported_by(module) for module in modules}
    assert modules <= set(TopologicalSorter(imports).static_order())
