from argparse import Namespace

from goldline.statistics.sample_size import required_sample_size


def sample_size(options: Namespace) -> None:
    size = required_sample_size(options.target_accuracy, options.margin, options.confidence)
    print(
        f"{size} independent values measure an accuracy of {options.target_accuracy * 100:g}% to "
        f"within {options.margin * 100:g} points, at {options.confidence * 100:g}% confidence.\n"
        "Values in one document are not independent: the sample_sizes mart gives the documents."
    )
