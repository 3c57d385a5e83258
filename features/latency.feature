@bench
Feature: Latency
  A move shows on every screen at the table within a tenth of a second.
  This is timed, so only the bench profile runs it: npm run bench

  Scenario: No move of a whole game is slow
    Given four players have started a game on a running server, each on a socket of their own
    When they play all 28 deals
    Then every move has reached all four screens in under 100 ms
