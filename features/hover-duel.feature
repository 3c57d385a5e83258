Feature: Hover Duel
  Two hovercraft fire bouncing shots at each other, in real time.

  Background:
    Given Ana and Boris face each other in a corridor, for the best of 3 duels

  Rule: A duel begins when both are ready

    Scenario: The countdown
      When Ana is ready to fly
      And Ana holds the throttle for 4 seconds
      Then no craft has moved
      When Boris is ready to fly
      And Ana holds the throttle for 2 seconds
      Then no craft has moved
      When Ana holds the throttle for 2 seconds
      Then Ana's craft has moved

  Rule: A shot costs ammunition, and a hit costs health

    Scenario: One shot
      Given the duel is on
      When Ana fires 1 shot
      Then the craft have 200 and 170 health, and 7 and 8 shots

    Scenario: Seven hits win the duel, and the next starts afresh
      Given the duel is on
      When Ana fires 7 shots
      Then the duels stand at 1 to 0
      When the next duel is on
      Then the craft have 200 and 200 health, and 8 and 8 shots

  Rule: The match goes to whoever wins more duels

    Scenario: Two wins in a row
      Given the duel is on
      When Boris fires 7 shots
      And the next duel is on
      And Boris fires 7 shots
      Then Boris wins the match of duels

    Scenario: Nobody fights, so both craft drain at once
      Given the duel is on
      When nobody touches a key for 210 seconds
      Then the duels stand at 0 to 0
      And duel 2 is waiting for its players

  Rule: A dropped link stops the duel where it is

    Scenario: Coming back
      Given the duel is on
      And Ana fires 1 shot
      When Boris's link drops for 10 seconds
      Then no arena is running
      When the duel is on
      Then the craft have 200 and 170 health, and 7 and 8 shots
