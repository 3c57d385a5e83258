Feature: Hearts contract scoring
  Every heart costs a point, but a player who takes all eight scores −8.

  Background:
    Given Ana is about to deal Hearts

  Scenario: One heart short of a sweep
    When she deals, and the tricks fall like this:
      | Ana | Boris | Ceca | Dule | taken by |
      | 7♥  | A♦    | K♦   | Q♦   | Boris    |
      | A♠  | 7♠    | 8♠   | 9♠   | Ana      |
      | A♥  | 10♠   | 8♥   | J♠   | Ana      |
      | K♥  | Q♠    | K♠   | 7♣   | Ana      |
      | Q♥  | 8♣    | 9♣   | 10♣  | Ana      |
      | J♥  | J♣    | Q♣   | K♣   | Ana      |
      | 10♥ | A♣    | 7♦   | 8♦   | Ana      |
      | 9♥  | 9♦    | 10♦  | J♦   | Ana      |
    Then the deal scores Ana +7, Boris +1, Ceca 0, Dule 0

  Scenario: Ceca sweeps the hearts
    When she deals, and the tricks fall like this:
      | Ana | Boris | Ceca | Dule | taken by |
      | A♠  | 7♠    | 9♠   | J♠   | Ana      |
      | 7♥  | 9♥    | A♥   | K♥   | Ceca     |
      | 7♣  | A♣    | 9♣   | J♣   | Boris    |
      | 7♦  | 9♦    | J♦   | A♦   | Dule     |
      | K♠  | 8♠    | 10♠  | Q♠   | Ana      |
      | 8♥  | 10♥   | Q♥   | J♥   | Ceca     |
      | 8♣  | K♣    | 10♣  | Q♣   | Boris    |
      | 8♦  | 10♦   | Q♦   | K♦   | Dule     |
    Then the deal scores Ana 0, Boris 0, Ceca −8, Dule 0
