Feature: Lessons and second tries
  A table can start from an arranged deal. One person plays it against bots, and it counts nowhere.

  Scenario: A lesson has a sentence for each card
    Given Ana takes the lesson on Queens
    Then the lesson says "a queen is in the trick"
    When Ana plays 9♠
    And the bots have played
    Then the lesson says "give away the queen of hearts"

  Scenario: Another card is answered, and the lesson stays where it was
    Given Ana takes the lesson on Queens
    When Ana tries to play K♠
    Then the lesson answers "The king would take the trick, and the queen with it. Play the 9 of spades."

  Scenario: A lesson can be skipped
    Given Ana takes the lesson on Queens
    When Ana skips the lesson
    Then the contract is Hearts
    And Ana is to move

  Scenario: A deal that is being played cannot be tried again
    Given Ana is playing against three bots
    Then deal 1 cannot be tried again

  Scenario: A second try is compared with the first
    Given Ana takes the lesson on Minimum
    And Ana skips the lesson
    When Ana tries deal 1 again from after 22 cards
    And Ana plays A♠
    And Ana and the bots play to the end
    Then Ana is shown that she scored 1 then and 2 now
    And Ana’s list of matches is empty
