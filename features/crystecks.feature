Feature: Crystecks
  Two players start with 20 health, and each tries to bring the other to 0.
  Costs are written with a number for Prism and a letter for each coloured energy: 1RR is one of any and two Red.
  A fiend's numbers are its power and its health.

  Background:
    Given these cards:
      | Fox     | R   | 2/1     |                                                      |
      | Jester  | 1RM | 2/3     |                                                      |
      | Knight  | 2RY | 3/3     |                                                      |
      | Lion    | YY  | 2/2     |                                                      |
      | Bear    | 3G  | 4/4     |                                                      |
      | Badger  | 1G  | 2/3     |                                                      |
      | Boar    | 2R  | 5/2     | Surging                                              |
      | Falcon  | 2C  | 3/2     | Drifting                                             |
      | Crow    | 1M  | 1/1     | When any fiend dies, your opponent takes 1 damage.   |
      | Monk    | 1B  | 1/2     | When you gain health, you gain 1 health.             |
      | Balm    | B   | spell   | You gain 4 health.                                   |
      | Bolt    | R   | spell   | A chosen enemy fiend takes 3 damage.                 |
      | Meteors | 2R  | spell   | Each enemy fiend takes 1 damage.                     |
      | Spring  | G   | cantrip | A chosen fiend of yours gets +3/+3 this turn.        |
      | Gust    | C   | cantrip | A chosen fiend of yours returns to its owner’s hand. |
      | Mantle  | G   | charm   | The charmed fiend gets +2/+2.                        |

  Rule: Any card can be attuned, once a turn, and its energy comes at once

    Scenario: A card of two colours attunes to either, and not to Prism
      Given Ana holds Jester and Bear
      Then Ana may attune Jester to Red or Magenta

    Scenario: The new energy pays for a card in the same turn
      Given Ana holds Jester, Fox and Bear
      When Ana attunes Jester to Red
      And Ana casts Fox
      Then Ana has Fox in play

  Rule: A colour needs its own energy, and Prism takes any

    Scenario Outline: Two Red, one Yellow and one Prism
      Given Ana has the energy RRYP
      And Ana holds <card>
      Then Ana <can> cast <card>

      Examples:
        | card   | can    |
        | Knight | can    |
        | Lion   | cannot |

    Scenario: A player who cancels keeps the move and the energy
      Given Ana has the energy R
      And Ana holds Bolt
      And Boris has Badger and Bear on the battlefield
      When Ana begins to cast Bolt, and cancels
      Then Ana can cast Bolt

  Rule: Attackers go at the player, and the defender chooses the blocks

    Scenario: A fiend cannot attack on the turn it arrives
      Given Ana has the energy R
      And Ana holds Fox and Bear
      When Ana casts Fox
      Then Ana cannot attack with Fox

    Scenario: Damage is lethal to the blockers in the order assigned
      Given Ana has Bear on the battlefield
      And Boris has Badger and Lion on the battlefield
      When Ana attacks with Bear
      And Boris blocks Bear with Lion and Badger
      Then Ana has nothing in play
      And Boris has Badger in play

    Scenario: A Drifting fiend passes over the blockers
      Given Ana has Falcon on the battlefield
      And Boris has Bear on the battlefield
      When Ana attacks with Falcon
      Then Boris is at 17 health

    Scenario: A Surging fiend's damage spills over
      Given Ana has Boar on the battlefield
      And Boris has Fox on the battlefield
      When Ana attacks with Boar
      And Boris blocks Boar with Fox
      Then Boris is at 16 health

    Scenario: An attacker whose blocker has gone stays blocked
      Given Ana has Bear on the battlefield
      And Boris has Fox on the battlefield
      And Boris has the energy C
      And Boris holds Gust
      When Ana attacks with Bear
      And Boris lets the window pass
      And Boris blocks Bear with Fox
      And Boris casts Gust
      Then Boris is at 20 health

  Rule: A cantrip can answer a card, and the last one cast resolves first

    Background:
      Given Boris has Badger on the battlefield
      And Boris has the energy G
      And Ana has the energy R
      And Ana holds Bolt

    Scenario: A fiend is saved
      Given Boris holds Spring
      When Ana casts Bolt
      And Boris casts Spring
      Then Boris has Badger in play

    Scenario: A window opens whatever the card, so the pause gives nothing away
      Given Boris holds Bear
      And Boris has switched auto-pass off
      When Ana casts Bolt
      Then Boris is asked whether to answer

    Scenario: Auto-pass never skips a player who holds a cantrip
      Given Boris holds Spring
      When Ana casts Bolt
      Then Boris is asked whether to answer

  Rule: A charm on a fiend leaves with it

    Scenario: The fiend returns to its owner's hand, and the charm falls
      Given Ana has Fox and Mantle on the battlefield
      And Ana has the energy C
      And Ana holds Gust
      When Ana casts Gust
      Then Ana has nothing in play

  Rule: Every chain of triggers ends

    Scenario: Fiends that die together all see each other die
      Given Boris has Crow, Crow and Crow on the battlefield
      And Ana has the energy RRR
      And Ana holds Meteors
      When Ana casts Meteors
      Then Ana is at 11 health

    Scenario: An effect fires three times at most
      Given Ana has Monk on the battlefield
      And Ana has the energy B
      And Ana holds Balm
      When Ana casts Balm
      Then Ana is at 27 health

    Scenario: Health never passes 30
      Given Ana starts at 29 health
      And Ana has the energy B
      And Ana holds Balm
      When Ana casts Balm
      Then Ana is at 30 health

  Rule: A player loses at 0 health, or on having to draw from an empty deck

    Scenario: The last blow
      Given Boris starts at 4 health
      And Ana has Bear on the battlefield
      When Ana attacks with Bear
      Then Ana has won the duel

    Scenario: No card left to draw
      Given Boris has no cards left in the deck
      And Ana holds Bear
      When Ana ends the turn
      Then Ana has won the duel
