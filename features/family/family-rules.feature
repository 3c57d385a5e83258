Feature: Family rules
  A table can set its contracts, their order, their points and the game's length.

  Scenario: The list is played in its order, twice, with the deal moving on every hand
    Given the option "contracts" is "Lora, jack and last, queens,"
    And the option "dealers" is "2"
    And four players have started a game
    When they play to the end
    Then the score sheet lists:
      | contract                     | dealer |
      | Lora                         | Ana    |
      | Jack of Clubs and Last Trick | Boris  |
      | Queens                       | Ceca   |
      | Lora                         | Dule   |
      | Jack of Clubs and Last Trick | Ana    |
      | Queens                       | Boris  |

  Scenario: With four dealers, each deals the whole list
    Given the option "preset" is "all-eight"
    And four players have started a game
    When they play on until deal 8 is dealt
    Then it is deal 8 of 32, dealt by Ana
    When they play on until deal 9 is dealt
    Then it is deal 9 of 32, dealt by Boris

  Scenario Outline: The jack and the last trick cost the same, and the king's house rules leave them alone
    Given the option "contracts" is "jack-and-last"
    And the option "points-jack-and-last" is "<points>"
    And the house rule "<house rule>"
    And Ana is about to deal Jack of Clubs and Last Trick
    When she deals, and the tricks fall like this:
      | Ana | Boris | Ceca | Dule | taken by |
      | 7♠  | A♠    | 9♠   | J♠   | Boris    |
      | 7♥  | 9♥    | K♥   | A♥   | Dule     |
      | 7♣  | A♣    | 9♣   | J♣   | Boris    |
      | 7♦  | A♦    | 9♦   | J♦   | Boris    |
      | 8♠  | 10♠   | K♠   | Q♠   | Ceca     |
      | 8♥  | 10♥   | Q♥   | J♥   | Ceca     |
      | 8♣  | 10♣   | K♣   | Q♣   | Ceca     |
      | K♦  | 8♦    | 10♦  | Q♦   | Ana      |
    Then the deal scores Ana <each>, Boris <each>, Ceca 0, Dule 0

    Examples:
      | points | house rule  | each |
      |        | Early end   | +4   |
      | 10     | Sixth trick | +10  |

  Scenario: A sweep is minus all eight hearts, at their points
    Given the option "contracts" is "hearts"
    And the option "points-hearts" is "3"
    And each player is dealt one whole suit, unless other cards are shown
    And four players have started a game
    When they play out the deal
    Then the totals are Ana 0, Boris −24, Ceca 0, Dule 0

  Scenario: A leader chooses only among the table's contracts
    Given the option "contracts" is "hearts,lora"
    And the house rule "Leader chooses"
    And four players have started a game
    Then Boris has 2 contracts to choose from
    When Boris tries to choose Queens
    Then he is told "This table does not play that contract", and nothing changes

  Scenario Outline: Rules that cannot be played are refused with the cause
    Given the house rule "Short game"
    When Ana creates a game
    And Ana tries to set the option "<option>" to "<value>"
    Then she is told "<cause>", and nothing changes

    Examples:
      | option        | value        | cause                      |
      | contracts     | queens,kings | unknown contract           |
      | contracts     | lora,Lora    | in the list twice          |
      | contracts     | ,            | is empty                   |
      | points-queens | 2.5          | whole number from 1 to 100 |
      | dealers       | 3            | must be 1, 2 or 4          |
      | dealers       | 2            | Untick Short game          |
