package mordheim

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/internal/words"
)

const seriousInjuriesRule gamecore.RuleID = "serious-injuries"

// lastingInjury takes one from a characteristic, for good.
type lastingInjury struct {
	name   string
	lowers gamecore.AdvanceID
}

func (i lastingInjury) penalty() string { return "−1 " + characteristicOf(i.lowers).name + "." }

var (
	lastingInjuries = map[gamecore.InjuryID]lastingInjury{
		"leg-wound":   {"A leg wound", "m"},
		"chest-wound": {"A chest wound", "t"},
		"lost-eye":    {"Blind in one eye", "bs"},
		"bad-nerves":  {"Bad nerves", "i"},
		"hand-injury": {"A hurt hand", "ws"},
	}
	// lastingOn has those results of the table that are lasting injuries.
	lastingOn = map[int]gamecore.InjuryID{22: "leg-wound", 26: "chest-wound", 31: "lost-eye", 33: "bad-nerves", 34: "hand-injury"}
)

func checkInjuries(ids []gamecore.InjuryID) error {
	for _, id := range ids {
		if _, known := lastingInjuries[id]; !known {
			return fmt.Errorf("no injury is called %q", id)
		}
	}
	return nil
}

// d66 reads one die as tens and another as units.
func d66(dice gamecore.Dice) int { return int(10*dice.Roll(gamecore.D6) + dice.Roll(gamecore.D6)) }

// isFatal counts capture and the pits as death, since the dead take no prisoners.
func isFatal(roll int) bool { return roll <= 15 || roll == 61 || roll == 65 }

func isMultiple(roll int) bool { return roll == 16 || roll == 21 }

// rollSeriousInjury settles what becomes of a hero who was put out of action.
func rollSeriousInjury(fate *gamecore.Fate, dice gamecore.Dice) {
	tell := func(roll int, result string) { fate.Note(fmt.Sprintf("Serious injury (rolled %d). %s", roll, result)) }
	roll := d66(dice)
	if isFatal(roll) {
		tell(roll, "Dead.")
		return
	}
	fate.Condition = gamecore.Alive
	if !isMultiple(roll) {
		tell(roll, suffer(&fate.CastMember, roll, dice))
		return
	}
	n := int(dice.Roll(gamecore.D6))
	tell(roll, "Many wounds: "+words.Count(n, "more roll")+".")
	for n > 0 {
		if roll := d66(dice); !isFatal(roll) && !isMultiple(roll) {
			tell(roll, suffer(&fate.CastMember, roll, dice))
			n--
		}
	}
}

// suffer applies a result that the hero lives through, and tells of it.
func suffer(m *gamecore.CastMember, roll int, dice gamecore.Dice) string {
	if id, lasts := lastingOn[roll]; lasts {
		m.Injuries = append(slices.Clip(m.Injuries), id)
		return lastingInjuries[id].name + ": " + lastingInjuries[id].penalty()
	}
	switch roll {
	case 23, 24, 25, 32:
		m.Misses = max(m.Misses, 1)
		return "Laid up, and misses the next episode."
	case 35:
		n := int(dice.Roll(gamecore.D3))
		m.Misses = max(m.Misses, n)
		return "A deep wound: misses " + words.Count(n, "episode") + "."
	case 36:
		m.Weapons = nil
		return "Found alive, with all bought gear gone."
	case 62, 63, 64:
		if id := gamecore.AdvanceID(fearsome); !slices.Contains(m.Advances, id) {
			gain(m, id)
		}
		return "Scarred and hardened: takes no more fear tests."
	case 66:
		m.Experience++
		return "Lives against all the odds: +1 experience."
	}
	return "A full recovery."
}
