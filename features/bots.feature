Feature: Bots
  Lora needs exactly four. A bot can take any empty seat, or hold the seat of a player who has dropped out.
  It sees what a person in its seat would see, and takes about a second over a move.

  Scenario: Bots make up the table
    When Ana creates a game
    And Boris joins with the code
    And Ana adds an easy bot
    Then everyone sees the seats: Ana, Boris, Sova, empty
    And the game has not started
    When Ana adds an expert bot
    Then everyone sees a bot playing for Sova and Lisac
    And Boris is to move

  Scenario: A bot makes room for a friend
    When Ana creates a game
    And Ana adds a medium bot
    And Ana frees seat 2
    And Boris joins with the code
    Then everyone sees the seats: Ana, Boris, empty, empty

  Scenario: Bots play their turns and wait for the person
    Given Ana is playing against three bots
    When 60 seconds pass
    Then 3 cards have been played
    And Ana is to move

  Scenario: With nobody there, the game rests
    Given Ana is playing against three bots
    When Ana loses the connection
    And 120 seconds pass
    And Ana reconnects
    Then 0 cards have been played

  Scenario: Bots choose contracts and play to the end
    Given the house rule "Leader chooses"
    And Ana is playing against three bots
    When Ana and the bots play to the end
    Then all 28 deals have been scored

  Scenario: A bot holds a seat until its player is back
    Given four players have started a game
    When Boris loses the connection
    And 30 seconds pass
    And Ana votes to let a bot play for Boris
    And Ceca votes to let a bot play for Boris
    And 5 seconds pass
    Then everyone sees a bot playing for Boris
    And Ceca is to move
    When Boris reconnects
    Then Boris has seat 2
    And everyone sees no bot

  Scenario: A hint, alone against bots
    Given Ana is playing against three bots
    When 10 seconds pass
    And Ana asks for a hint
    Then Ana is shown a card that she may play
    And Ana is to move

  Scenario: No hint against another person
    When Ana creates a game
    And Boris joins with the code
    And Ana adds an easy bot
    And Ana adds an easy bot
    And Boris asks for a hint
    Then he is told "only when all the other players are bots", and nothing changes
