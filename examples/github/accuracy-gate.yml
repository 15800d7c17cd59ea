# Copy to .github/workflows/. The folder eval/ holds frozen_eval_sets/ from `goldline export-set`,
# and extractions/current.jsonl, the answers of the model in service with run_id "current".
name: Accuracy gate

on: pull_request

permissions:
  contents: read
  pull-requests: write

jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.14"
      - name: Install Goldline
        env:
          GOLDLINE_GIT: ${{ vars.GOLDLINE_GIT }} # your copy of the repository, as URL@commit
        run: pip install "git+$GOLDLINE_GIT"
      - name: Run the candidate # your own script
        run: ./extract --run-id candidate > eval/extractions/candidate.jsonl
      - name: Compare
        run: goldline gate eval --out out --candidate candidate --against current
      - name: Comment
        if: ${{ !cancelled() && hashFiles('out/gate.md') != '' }}
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
        run: gh pr comment "$NUMBER" --body-file out/gate.md
