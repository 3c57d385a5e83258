Feature: The lobby
  One player creates a game and shares its code. The game starts by itself when the fourth sits down.

  Scenario: Creating a game
    When Ana creates a game
    Then the game has a code of six characters, with no 0, O, 1, I or L
    And everyone sees the seats: Ana, empty, empty, empty
    And everyone sees no house rule

  Scenario: The seats fill, and the fourth player starts the game
    Given Ana creates a game
    When Boris joins with the code
    And Ceca joins with the code
    Then everyone sees the seats: Ana, Boris, Ceca, empty
    And the game has not started
    When Dule joins with the code
    Then it is deal 1 of 28, dealt by Ana
    And the contract is Minimum
    And each player holds eight cards of the 32
    And Boris is to move

  Scenario: A fifth player can only watch
    Given four players have started a game
    When Ema joins with the code
    Then she is told "This table is full", and nothing changes
    When Ema watches
    Then Ema sees the table but no hand

  Scenario: A wrong code
    Given Ana creates a game
    When Boris joins with another code
    Then he is told "No match has that code", and nothing changes

  Scenario: A nickname that is already at the table
    Given Ana creates a game
    When Ema joins under the nickname "ANA"
    Then she is told "That nickname is already taken at this table", and nothing changes

  Scenario: Those who join see the house rules
    Given the house rule "Double king"
    And Ana creates a game
    When Boris joins with the code
    Then everyone sees the house rule "Double king" and no other
