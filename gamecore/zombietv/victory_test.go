package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// Covers: victory
func TestEveryRowOfTheVictoryLevelTable(t *testing.T) {
	const lost = 9
	for lead, level := range []string{
		"Draw", "Minor Victory", "Minor Victory", "Sound Victory", "Sound Victory",
		"Major Victory", "Major Victory", "Colossal Victory", "Colossal Victory",
	} {
		for _, saved := range []int{lost + lead, lost - lead} {
			s, driver, carrier := byTheCar(t)
			driver.stat(catalogue.Hits, saved).hitsLeft(1) // it is the initial Hits that score
			carrier.stat(catalogue.Hits, lost).posed(gamecore.Body)
			s.Board().Item(1).Carrier, s.Board().Item(1).Gone = 0, true
			s.endPhase()
			s.Answers("Leave now")
			s.ends(saved, lost, level)
		}
	}
}
