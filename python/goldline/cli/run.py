"""The commands that build and publish every mart."""

from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor

from goldline.cli.session import existing_warehouse, read_folder, start_build
from goldline.cli.summary import print_summary
from goldline.cli.terminal import run_with_progress, say
from goldline.database.address import Address
from goldline.engine.build import Build
from goldline.engine.nodes import read_from
from goldline.engine.project import Node
from goldline.engine.schedule import Cursor
from goldline.errors import InputError
from goldline.report.explorer.page import published_explorer
from goldline.report.render import write
from goldline.storage import field_names, parquet
from goldline.storage.publish import Draft, Model, publishing
from goldline.storage.warehouse import Warehouse


def run(options: Namespace) -> None:
    database = _destination(options)
    with start_build(options) as build:
        existing = existing_warehouse(build, options)
        build.land_all(read_folder(build, options, "labels", "extractions"))
        _publish(build, existing or Warehouse(build, options.out), options, database)


def build(options: Namespace) -> None:
    database = _destination(options)
    with start_build(options) as loaded:
        warehouse = existing_warehouse(loaded, options)
        if not warehouse or not warehouse.has("landed.labels"):
            raise InputError(f"Nothing is loaded in {options.out}. Start with `goldline load`.")
        for warning in field_names.misread_loads(warehouse.connection):
            say(f"warning: {warning}")
        warehouse.land()
        _publish(loaded, warehouse, options, database)


def demo(options: Namespace) -> None:
    from goldline.example.generate import CUSTOMERS, generate
    from goldline.report.customer import customer_report

    if options.export and options.export.exists() and any(options.export.iterdir()):
        raise InputError(f"{options.export} is not empty. Give --export a new folder.")
    with start_build(options) as build:
        warehouse = Warehouse(build, options.out, is_example=True)
        say("Generating the example")
        for name, rows in generate().items():
            build.connection.from_arrow(rows).create(f"example_{name}")
            build.land(name, f"from example_{name}")
            if options.export:
                options.export.mkdir(parents=True, exist_ok=True)
                build.connection.from_arrow(rows).write_csv(str(options.export / f"{name}.csv"))
        _publish(build, warehouse, options)
    report = options.out / f"{CUSTOMERS[0]}.html"
    write(report, customer_report(options.out, CUSTOMERS[0]))
    print(f"A customer's report: {report}")


def _destination(options: Namespace) -> Address | None:
    url = options.publish_to
    return None if url is None else Address(url, options.publish_schema)


def _publish(
    build: Build, warehouse: Warehouse, options: Namespace, database: Address | None = None
) -> None:
    with_parquet = parquet.is_wanted(options.out, options.parquet)
    path, report = options.out / "marts.duckdb", options.out / "report.html"
    models = [_model(node) for node in build.project.nodes.values() if node.kind != "test"]
    marts = [node.name for node in build.project.marts.values()]
    with publishing(build.connection, models, path, with_parquet) as draft:
        _build_into(draft, build, marts)
        say("Testing and publishing")
        remembered = [node.name for node in build.project.append_only]
        # Finishing mostly waits for the disk, so the tests run meanwhile.
        with build.connection.cursor() as cursor, ThreadPoolExecutor(1) as pool:
            finished = pool.submit(draft.finish, cursor)
            build.run(build.with_tests([*marts, *remembered]))
            finished.result()
        # Before the swap, so that no figure is ever published without being on record.
        warehouse.remember()
    build.reset()  # the report has a connection of its own, which may need the memory
    write(report, published_explorer(options.out))
    if database:
        from goldline.database.publish import publish

        say(f"Publishing to {database}")
        publish(build.connection, path, database)
    print_summary(options.out)
    print(f"Marts: {path}\nThe team's report: {report}")
    if with_parquet:
        print(f"Parquet copies: {options.out / 'parquet'}")


def _build_into(draft: Draft, build: Build, marts: list[str]) -> None:
    """A model is copied as soon as it is built, so that a view's rows are computed only once."""

    def copy(cursor: Cursor, node: Node) -> None:
        if model := draft.models.get(node.relation):
            draft.write(cursor, node.relation)
            read_from(cursor, node, model.draft)

    run_with_progress(build, marts, copy)


def _model(node: Node) -> Model:
    code = node.code if node.meta.get("publish_as_view") else ""
    return Model(
        node.alias, node.relation, node.is_mart, node.description, node.column_descriptions, code
    )
