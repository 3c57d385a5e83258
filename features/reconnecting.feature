Feature: Reconnecting
  A player who drops out keeps their seat, and is sent the whole table on coming back.
  After 30 seconds the others are offered ways to go on, but the seat stays its player's until they give it away.

  Background:
    Given Ana is about to deal Minimum
    And she deals these hands:
      | Ana   | 9♠ 10♠ J♥ Q♥ A♥ 10♣ J♣ Q♣ |
      | Boris | 7♠ K♠ 7♥ 8♥ 7♣ 7♦ 10♦ J♦  |
      | Ceca  | 8♠ Q♠ A♠ 9♥ 10♥ K♥ 8♣ 9♣  |
      | Dule  | J♠ K♣ A♣ 8♦ 9♦ Q♦ K♦ A♦   |

  Scenario Outline: Back within 30 seconds
    When Ceca loses the connection
    And Boris plays K♠
    And <seconds> seconds pass
    Then the others see that Ceca is away
    And nobody is asked how to go on
    When Ceca reconnects
    Then Ceca has seat 3
    And Ceca holds 8♠ Q♠ A♠ 9♥ 10♥ K♥ 8♣ 9♣
    And everyone sees K♠ in the trick
    And everyone sees that all four are here
    And Ceca may play only 8♠ Q♠ A♠

    Examples:
      | seconds |
      | 10      |
      | 29      |

  Scenario Outline: Back later
    When Boris plays 7♦
    And Ceca plays A♠
    And Ceca loses the connection
    And Dule plays 8♦
    And <seconds> seconds pass
    Then the others may wait for Ceca, let a bot play, offer the seat to a newcomer or end the game
    When Ceca reconnects
    Then Ceca has seat 3
    And Ceca holds 8♠ Q♠ 9♥ 10♥ K♥ 8♣ 9♣
    And everyone sees 7♦ A♠ 8♦ in the trick
    And Ana is to move
    And nobody is asked about Ceca

    Examples:
      | seconds |
      | 31      |
      | 120     |

  Scenario: Away while one deal ends and the next begins
    When they play out the deal
    And Ceca loses the connection
    And 20 seconds pass
    And Ceca reconnects
    Then it is deal 2 of 28, dealt by Ana
    And each player holds eight cards of the 32

  Scenario: A nickname does not claim a seat
    When Ceca loses the connection
    And 120 seconds pass
    And Ema joins under the nickname "Ceca"
    Then she is told "This table is full", and nothing changes
