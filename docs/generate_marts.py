"""Prints docs/marts.md from the models' YAML."""

from goldline.engine.project import compiled_project

marts = compiled_project().marts
print("# Marts\n\nGenerated from the models' YAML by `make docs`. 0/0 is NULL throughout.\n")
print(", ".join(f"[{name}](#{name})" for name in marts))
for name, mart in marts.items():
    print(f"\n## {name}\n\n{mart.description} Key: `{mart.key}`.\n")
    print("| column | type | meaning |\n|---|---|---|")
    for column, kind in mart.column_types.items():
        print(f"| `{column}` | {kind} | {mart.column_descriptions[column]} |")
