Feature: Getting a seat back
  A seat belongs to a browser. In these scenarios, Ema is a player's second browser, or someone who says so.

  Background:
    Given Ana is about to deal Minimum
    And she deals these hands:
      | Ana   | 9♠ 10♠ J♥ Q♥ A♥ 10♣ J♣ Q♣ |
      | Boris | 7♠ K♠ 7♥ 8♥ 7♣ 7♦ 10♦ J♦  |
      | Ceca  | 8♠ Q♠ A♠ 9♥ 10♥ K♥ 8♣ 9♣  |
      | Dule  | J♠ K♣ A♣ 8♦ 9♦ Q♦ K♦ A♦   |

  Scenario: Those who left together are not outvoted by whoever is back first
    When all four close their browsers
    And 600 seconds pass
    And Ana reconnects
    And 30 seconds pass
    And Ana votes to end the game without Boris
    And Ana moves to end the game
    Then the game is running

  Scenario: While the old browser is connected, only it can confirm a claim
    When Ema asks for the seat of Ceca
    And Ana confirms the claim to the seat of Ceca
    Then she is told "no such vote", and nothing changes
    When Ceca confirms the claim to the seat of Ceca
    Then Ema has seat 3

  Scenario: The others confirm a claim, and the old browser takes the seat back
    When Ceca loses the connection
    And Ema asks for the seat of Ceca
    And Ana confirms the claim to the seat of Ceca
    Then Ema has no seat
    When Dule confirms the claim to the seat of Ceca
    Then Ema has seat 3
    When Ceca reconnects
    Then Ceca has no seat, and reads "Another browser asked for the seat of Ceca"
    When Ceca asks for the seat of Ceca
    Then Ceca has seat 3
    And Ema has no seat, and reads "has taken it back"

  Scenario: Two seats are opened, and the player of the second returns on a new device
    When Ceca loses the connection
    And Dule loses the connection
    And 30 seconds pass
    And Ana and Boris vote to open the seat of Ceca
    And Ana and Boris vote to open the seat of Dule
    And Ema picks the seat of Dule
    Then Ema has seat 4
    And Ema holds J♠ K♣ A♣ 8♦ 9♦ Q♦ K♦ A♦
    When Dule reconnects
    Then Dule has no seat, and reads "gave the seat of Dule to a newcomer"

  Scenario: One private link moves the seat and the record
    When Ana, Boris and Ceca move to end the game
    And all four ask for a rematch
    And Ema uses the private link of Dule
    Then Ema has seat 4
    And the home page of Ema lists 2 games
    And the home page of Dule lists 0 games
    And Dule has no seat, and reads "moved to another device"

  Scenario: Two of four want a rematch, and get a lobby
    When Ana, Boris and Ceca move to end the game
    And Ceca loses the connection
    And Dule loses the connection
    And Ana and Boris move to go back to the lobby
    Then the game is in its lobby
    When Ana ticks the house rule "Short game"
    And Ceca reconnects
    And Dule reconnects
    And Ana, Boris and Ceca press Ready
    Then the game is in its lobby
    When Dule presses Ready
    Then the game is running
    And everyone sees the house rule "Short game" and no other
