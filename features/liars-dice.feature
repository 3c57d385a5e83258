Feature: Liar's Dice
  Each player has five hidden dice. A bid is about all the dice on the table,
  and whoever is wrong about a challenged bid gets a beer.

  Rule: The game starts when all are ready, with an opening roll

    Scenario: Nobody is hurried
      Given Ana, Boris and Ceca sit down to dice
      When Ana and Boris are ready for dice
      Then the dice have not been rolled

    Scenario: A tie for the highest is rolled again
      Given Ana, Boris and Ceca sit down to dice
      And the dice will fall 5 2 5, then 1 4
      When Ana, Boris and Ceca are ready for dice
      Then the opening roll is won by Ceca

  Rule: The count must rise, and a bid is true when at least that many dice show the face

    Background:
      Given a dice game in which Ana starts, with these cups:
        | Ana   | 1 1 3 4 4 |
        | Boris | 2 4 4 5 6 |
        | Ceca  | 1 2 3 3 3 |

    Scenario: Dice are hidden
      Then Boris sees the dice 2 4 4 5 6 and no others

    Scenario: Any face will do with a higher count
      When Ana bids 2 sixes
      And Boris bids 3 ones
      Then the bidding is with Ceca

    Scenario Outline: A wrong bid is refused
      When Ana bids 3 threes
      And <player> tries to bid <bid>
      Then the dice table answers "<message>" and stays as it was

      Examples:
        | player | bid      | message            |
        | Boris  | 3 sixes  | must be higher     |
        | Boris  | 16 fours | not that many dice |
        | Ceca   | 4 fours  | not your turn      |

    Scenario: At the ceiling only a challenge is left
      When Ana bids 15 threes
      And Boris tries to bid 16 threes
      Then the dice table answers "only challenge" and stays as it was

    Scenario Outline: Whoever is wrong gets the beer, and starts the next round
      When Ana bids <bid>
      And Boris challenges the bid
      Then <found> such dice are counted, and the beer goes to <loser>
      When the reveal has been looked at
      Then the bidding is with <loser>

      Examples:
        | bid     | found | loser |
        | 3 fours | 4     | Boris |
        | 4 fours | 4     | Boris |
        | 5 fours | 4     | Ana   |
        | 2 sixes | 1     | Ana   |

    Scenario: A majority calls it a day, and the fewest beers win
      When Ana bids 9 fours
      And Boris challenges the bid
      And Ana calls it a day
      Then the dice game goes on
      When Ceca calls it a day
      Then the dice game is won by Boris and Ceca

  Rule: There are two more ways to play

    Scenario: One device is passed round under a cover
      Given the dice are played on one device
      And a dice game in which Ana starts, with these cups:
        | Ana   | 1 1 3 4 4 |
        | Boris | 2 4 4 5 6 |
      Then the device is covered for Ana
      When Ana lifts the cover
      Then Ana sees the dice 1 1 3 4 4 and no others
      When Ana bids 2 fours
      Then the device is covered for Boris

    Scenario: At leisure nobody is waited for
      Given the dice are played at leisure
      And a dice game in which Ana starts, with these cups:
        | Ana   | 1 1 3 4 4 |
        | Boris | 2 4 4 5 6 |
      When Ana bids 5 fours
      And Boris challenges the bid
      Then the bidding is with Ana
      And 4 such dice are counted, and the beer goes to Ana
