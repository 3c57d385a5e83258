Feature: The host and the first lobby
  The host is the person who has sat at the table longest.

  Background:
    When Ana creates a game
    And Boris joins with the code

  Scenario: The host removes someone before the start
    When Ana removes Boris
    Then everyone sees the seats: Ana, empty, empty, empty
    And Boris has no seat, and reads "The host removed you"

  Scenario: A newcomer cannot evict the host
    When Ana loses the connection
    And Boris tries to free the seat of Ana
    Then he is told "the host’s seat", and nothing changes

  Scenario: House rules change in the lobby
    When Boris ticks the house rule "Double king"
    Then everyone sees the house rule "Double king" and no other

  Scenario: The clock plays for someone whose time and reserve have run out
    When Ana sets a clock of 15 seconds
    And Ceca joins with the code
    And Dule joins with the code
    And 29 seconds pass
    Then Boris is to move
    When 1 seconds pass
    Then Ceca is to move
    And everyone is told that the clock moved for Boris
