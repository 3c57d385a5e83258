Feature: Motions
  Anyone proposes, the others agree or object, and a majority of the people present carries it.

  Background:
    Given Ana is about to deal Minimum
    And she deals these hands:
      | Ana   | 9♠ 10♠ J♥ Q♥ A♥ 10♣ J♣ Q♣ |
      | Boris | 7♠ K♠ 7♥ 8♥ 7♣ 7♦ 10♦ J♦  |
      | Ceca  | 8♠ Q♠ A♠ 9♥ 10♥ K♥ 8♣ 9♣  |
      | Dule  | J♠ K♣ A♣ 8♦ 9♦ Q♦ K♦ A♦   |

  Scenario: Pause and resume
    When Ana and Boris move to pause
    Then the game is running
    When Ceca moves to pause
    Then the game is paused
    When Boris tries to play K♠
    Then he is told "The game is paused", and nothing changes
    When Boris, Ceca and Dule move to resume
    And Boris plays K♠
    Then Ceca is to move

  Scenario: After five minutes anyone may resume
    When Ana, Boris and Ceca move to pause
    And 300 seconds pass
    And Dule moves to resume
    Then the game is running

  Scenario: A motion is turned down
    When Ana moves to end the game
    And Boris and Ceca object
    Then no motion is open
    And the game is running

  Scenario: A motion is withdrawn
    When Ana and Boris move to pause
    And Ana withdraws the motion
    Then no motion is open

  Scenario: End with the standings so far
    When Ana, Boris and Dule move to end the game
    Then the game is over
    And the totals are Ana 0, Boris 0, Ceca 0, Dule 0

  Scenario: The countdown after a deal is held
    When they play out the deal
    And Dule holds the countdown
    And 50 seconds pass
    Then the scores of the deal are still on show

  Scenario: A card is taken back when all the others agree
    When Boris plays K♠
    And Ceca plays A♠
    And Boris, Ana and Ceca move to take back the card
    Then everyone sees K♠ A♠ in the trick
    When Dule moves to take back the card
    Then Boris is to move
    And Boris holds 7♠ K♠ 7♥ 8♥ 7♣ 7♦ 10♦ J♦
    And Ceca holds 8♠ Q♠ A♠ 9♥ 10♥ K♥ 8♣ 9♣

  Scenario: One objection keeps the card on the table
    When Boris plays K♠
    And Boris moves to take back the card
    And Ceca objects
    Then no motion is open
    And everyone sees K♠ in the trick

  Scenario: Nothing is taken back from a finished deal
    When they play out the deal
    And Ana moves to take back the card
    Then she is told "take back", and nothing changes

  Scenario: A connected player holds the table up
    When 59 seconds pass
    Then nobody is asked how to go on
    When 1 seconds pass
    Then the others may wait for Boris, let a bot play, offer the seat to a newcomer or end the game
    When Ana votes to let a bot play for Boris
    And Ceca votes to let a bot play for Boris
    And 5 seconds pass
    Then Ceca is to move
    When Boris touches the page
    Then everyone sees no bot
