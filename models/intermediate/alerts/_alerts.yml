version: 2

models:
  - name: int_goldline__trend_tests
    description: >-
      One row per signal, customer, class, field ('' is the whole class) and horizon: the recent days
      against the weeks before them. strength is a z score, positive when the signal got worse;
      docs/sla.md has the method. A day need not be fully labelled to warn.

  - name: int_goldline__trend_alerts
    description: >-
      One row per fall in accuracy or drift in calibration that is beyond chance.

  - name: int_goldline__sla_alerts
    description: >-
      One row per alert about a current window, its sample or a restated status.
