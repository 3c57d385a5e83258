Feature: A score pad for real cards
  One device keeps the sheet of a game that is played at a real table. It scores as the server's own game does.

  Background:
    Given a score pad for Ana, Boris, Ceca and Dule

  Scenario: The sheet says who deals what, and adds up
    Then the pad asks for Minimum, dealt by Ana
    When the keeper enters Ana 3, Boris 0, Ceca 4, Dule 1
    And the keeper enters Ana 1, Boris 5, Ceca 0, Dule 2
    Then the pad asks for Queens, dealt by Ana
    And a follower sees the totals Ana 2, Boris −5, Ceca 4, Dule −1

  Scenario: Figures that cannot add up are refused with the reason
    When the keeper enters Ana 3, Boris 1, Ceca 4, Dule 1
    Then the pad answers "The tricks must add up to 8."
    And the pad asks for Minimum, dealt by Ana

  Scenario: A deal that no cards could give is refused
    Given 6 deals are on the pad
    When the keeper enters Ana 0, Boris 8, Ceca 1, Dule 2
    Then the pad answers "Whoever starts lays a card, so cannot have all 8 left."

  Scenario: An entry that is sent twice counts once
    When the keeper enters Ana 3, Boris 0, Ceca 4, Dule 1
    And that entry is sent again
    Then a follower sees the totals Ana 3, Boris 0, Ceca 4, Dule 1

  Scenario: An earlier deal is corrected in sight of everyone
    When the keeper enters Ana 3, Boris 0, Ceca 4, Dule 1
    And the keeper enters Ana 1, Boris 5, Ceca 0, Dule 2
    And the keeper corrects deal 1 to Ana 3, Boris 4, Ceca 0, Dule 1
    Then a follower sees the totals Ana 2, Boris −1, Ceca 0, Dule −1
    And a follower sees that deal 1 used to be Ana 3, Boris 0, Ceca 4, Dule 1

  Scenario: The last deal can be corrected, because only Finish ends the game
    Given 28 deals are on the pad
    When the keeper corrects deal 28 to Ana 1, Boris 1, Ceca 1, Dule 0
    And the keeper finishes the game
    Then the pad's result is Ana 54, Boris 37, Ceca 12, Dule 23
    When the keeper corrects deal 28 to Ana 2, Boris 1, Ceca 1, Dule 0
    Then the pad answers "The game is over."

  Scenario: A game is ended early, and the rematch is dealt by the next player
    When the keeper enters Ana 3, Boris 0, Ceca 4, Dule 1
    And the keeper finishes the game
    Then the pad answers "Some deals are still to be entered. To stop here, end the game early."
    When the keeper ends the game early
    Then the pad's result is Ana 3, Boris 0, Ceca 4, Dule 1, marked as ended early
    When the keeper asks for a rematch
    Then the pad asks for Minimum, dealt by Boris

  Scenario: Family rules hold on the pad
    Given the pad is started again with these rules:
      | contracts     | queens,jack-and-last |
      | points-queens | 5                    |
      | dealers       | 1                    |
    When the keeper enters Ana 0, Boris 3, Ceca 1, Dule 0
    And the keeper enters that Dule took the card and Ana the trick
    And the keeper finishes the game
    Then the pad's result is Ana 4, Boris 15, Ceca 5, Dule 4
