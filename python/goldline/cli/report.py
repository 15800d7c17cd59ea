from argparse import Namespace

from goldline.report.render import write


def report(options: Namespace) -> None:
    if options.internal:
        from goldline.report.explorer.page import published_explorer

        page = published_explorer(options.out)
    else:
        from goldline.report.customer import customer_report

        page = customer_report(options.out, options.customer, options.include_values)
    write(options.output, page)
    print(f"Wrote {options.output}")
