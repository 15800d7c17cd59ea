"""Prints docs/marts.md from the models' YAML, with a section for each folder of models/marts."""

from pathlib import Path

from goldline.engine.project import compiled_project

FOLDERS = Path(__file__).parents[1] / "models/marts"
# In reading order: each folder, the question that it answers, and the marts to read first.
SECTIONS = {
    "essentials": (
        "How accurate is it, is the SLA met, and may a change ship?",
        "class_accuracy field_accuracy field_verdicts sla_status alerts gate_results",
    ),
    "accuracy": ("What are the totals, and what went wrong?", "run_summary failures"),
    "quality": ("Can the inputs and labels be trusted?", "input_issues annotator_agreement"),
    "sla": ("What is behind a status, and what was reported?", "sla_daily sla_field_status"),
    "audit": ("Which documents need labels, and how many?", "audit_queue audit_plan"),
    "comparisons": ("What changed between two runs?", "run_comparisons value_changes"),
    "eval_sets": ("How do runs do on a fixed set?", "eval_set_results eval_set_summary"),
    "calibration": ("What is a confidence worth?", "calibration_summary approval_thresholds"),
    "rules": ("How good is each extraction rule?", "rule_metrics"),
    "publication": ("When was this built?", "publication"),
}

marts = compiled_project().marts
contents = {folder: leading.split() for folder, (_, leading) in SECTIONS.items()}
for path in sorted(FOLDERS.glob("*/*.yml")):
    if (name := path.stem.removeprefix("goldline__")) not in contents[path.parent.name]:
        contents[path.parent.name].append(name)

print("# Marts\n\nGenerated from the models' YAML by `make docs`. 0/0 is NULL throughout.\n")
print("Start with the essentials. The rest give the detail behind them.\n")
print("| folder | answers | marts |\n|---|---|---|")
for folder, names in contents.items():
    links = ", ".join(f"[{name}](#{name})" for name in names)
    print(f"| `{folder}` | {SECTIONS[folder][0]} | {links} |")
for folder, names in contents.items():
    print(f"\n## {SECTIONS[folder][0]}")
    for name in names:
        mart = marts[name]
        print(f"\n### {name}\n\n{mart.description} Key: `{mart.key}`.\n")
        print("| column | type | meaning |\n|---|---|---|")
        for column, kind in mart.column_types.items():
            print(f"| `{column}` | {kind} | {mart.column_descriptions[column]} |")
