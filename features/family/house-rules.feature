Feature: House rules
  Whoever creates a game may tick any of six house rules.

  Scenario: Early end stops Queens once the last queen is taken
    Given the house rule "Early end"
    And Ana is about to deal Queens
    When she deals, and the tricks fall like this:
      | Ana | Boris | Ceca | Dule | taken by |
      | 8♠  | K♠    | 10♠  | Q♠   | Boris    |
      | 8♥  | A♥    | 10♥  | Q♥   | Boris    |
      | 8♣  | 10♣   | K♣   | Q♣   | Ceca     |
      | 8♦  | K♦    | 10♦  | Q♦   | Boris    |
    Then the deal is over, with 4 cards left in each hand
    And the deal scores Ana 0, Boris +6, Ceca +2, Dule 0

  Scenario: Leader chooses lets each player pick each contract once
    Given the house rule "Leader chooses"
    And four players have started a game
    Then each player holds eight cards of the 32
    And Boris has 7 contracts to choose from
    When Boris chooses Hearts
    Then the contract is Hearts
    And Boris is to move
    When they play on until deal 2 is dealt
    Then it is deal 2 of 28, dealt by Boris
    And Ceca has 7 contracts to choose from
    When they play on until deal 5 is dealt
    Then Boris has 6 contracts to choose from
    When Boris tries to choose Hearts
    Then he is told "That contract has been picked before", and nothing changes

  Scenario: Passing costs a point each time
    Given the house rule "Passing costs"
    And Ana is about to deal Lora
    And she deals these hands:
      | Ana   | 7♦ 8♦ 9♦ 10♦ J♦ J♥ K♣ A♣ |
      | Boris | Q♠ K♠ A♠ 7♠ 8♠ 9♠ 10♠ J♠ |
      | Ceca  | Q♥ K♥ A♥ 7♥ 8♥ 9♥ 10♥ Q♣ |
      | Dule  | Q♦ K♦ A♦ 7♣ 8♣ 9♣ 10♣ J♣ |
    When the turns go round like this:
      | Boris | Ceca | Dule | Ana  |
      | Q♠    | Q♥   | Q♦   | pass |
      | K♠    | K♥   | K♦   | pass |
      | A♠    | A♥   | A♦   | 7♦   |
      | 7♠    | 7♥   | pass | 8♦   |
      | 8♠    | 8♥   | pass | 9♦   |
      | 9♠    | 9♥   | pass | 10♦  |
      | 10♠   | 10♥  | pass | J♦   |
      | J♠    |      |      |      |
    Then the deal scores Ana +5, Boris −8, Ceca +1, Dule +9

  Scenario: Sixth trick takes the place of the last
    Given the house rule "Sixth trick"
    And Ana is about to deal King of Hearts and Last Trick
    When she deals, and the tricks fall like this:
      | Ana | Boris | Ceca | Dule | taken by |
      | 7♠  | A♠    | 9♠   | J♠   | Boris    |
      | 7♥  | 9♥    | K♥   | A♥   | Dule     |
      | 7♣  | A♣    | 9♣   | J♣   | Boris    |
      | 7♦  | A♦    | 9♦   | J♦   | Boris    |
      | 8♠  | K♠    | 10♠  | Q♠   | Boris    |
      | 8♥  | 10♥   | Q♥   | J♥   | Ceca     |
      | 8♣  | K♣    | 10♣  | Q♣   | Boris    |
      | K♦  | 8♦    | 10♦  | Q♦   | Ana      |
    Then the deal scores Ana 0, Boris 0, Ceca +4, Dule +4

  Scenario: Double king makes the king in the last trick cost 16
    Given the house rule "Double king"
    And Ana is about to deal King of Hearts and Last Trick
    When she deals, and the tricks fall like this:
      | Ana | Boris | Ceca | Dule | taken by |
      | A♠  | 7♠    | 9♠   | J♠   | Ana      |
      | Q♥  | 8♥    | 10♥  | J♥   | Ana      |
      | 7♣  | A♣    | 9♣   | J♣   | Boris    |
      | 7♦  | A♦    | 9♦   | J♦   | Boris    |
      | 8♠  | 10♠   | K♠   | Q♠   | Ceca     |
      | 8♦  | 10♦   | K♦   | Q♦   | Ceca     |
      | 8♣  | 10♣   | K♣   | Q♣   | Ceca     |
      | 7♥  | 9♥    | K♥   | A♥   | Dule     |
    Then the deal scores Ana 0, Boris 0, Ceca 0, Dule +16

  Scenario: Double king follows the penalty to the sixth trick
    Given the house rule "Double king"
    And the house rule "Sixth trick"
    And Ana is about to deal King of Hearts and Last Trick
    When she deals, and the tricks fall like this:
      | Ana | Boris | Ceca | Dule | taken by |
      | 7♠  | A♠    | 9♠   | J♠   | Boris    |
      | 8♥  | 10♥   | J♥   | Q♥   | Dule     |
      | 7♣  | A♣    | 9♣   | J♣   | Boris    |
      | 7♦  | A♦    | 9♦   | J♦   | Boris    |
      | 8♠  | K♠    | 10♠  | Q♠   | Boris    |
      | 7♥  | 9♥    | A♥   | K♥   | Ceca     |
      | 8♣  | K♣    | 10♣  | Q♣   | Boris    |
      | K♦  | 8♦    | 10♦  | Q♦   | Ana      |
    Then the deal scores Ana 0, Boris 0, Ceca +16, Dule 0

  Scenario: Short game plays each contract once, the deal moving on every hand
    Given the house rule "Short game"
    And each player is dealt one whole suit, unless other cards are shown
    And four players have started a game
    When they play to the end
    Then the score sheet lists:
      | contract                      | dealer |
      | Minimum                       | Ana    |
      | Maximum                       | Boris  |
      | Queens                        | Ceca   |
      | Hearts                        | Dule   |
      | Jack of Clubs                 | Ana    |
      | King of Hearts and Last Trick | Boris  |
      | Lora                          | Ceca   |
    And the game is over after 7 deals, with these standings:
      | place | player | total |
      | 1     | Ana    | −7    |
      | 2     | Dule   | 0     |
      | 3     | Ceca   | 1     |
      | 4     | Boris  | 17    |
