packages:
  - git: "{{ env_var('GOLDLINE_GIT') }}"
    revision: main
    warn-unpinned: false
