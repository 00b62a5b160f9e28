package zombietv

import (
	"testing"

	"deadair/gamecore"
)

// Covers: prone
func TestDroppingIsFreeAndCrawlingIsAtHalfRate(t *testing.T) {
	s, ann, _ := standOff(t, 1)
	s.survivorsAct()
	ann.Does("Go prone")
	ann.HasActions(2)
	ann.Does("Crawl", xy(20, 5))
	ann.IsAt(xy(8, 5))
	ann.Is(gamecore.Prone)
}

// Covers: prone
func TestStandingUpIsAMoveActionWithHalfAMove(t *testing.T) {
	s, ann, _ := standOff(t, 1)
	ann.posed(gamecore.Prone)
	s.survivorsAct()
	ann.Does("Get up and move", xy(20, 5))
	ann.IsAt(xy(8, 5))
	ann.Is(gamecore.Standing)
	ann.Does("Move", xy(20, 5))
	ann.IsAt(xy(14, 5))
}

// Covers: prone, slow
func TestGettingUpIsASlowZombiesOneMove(t *testing.T) {
	s, _, z := standOff(t, 1)
	z.posed(gamecore.Prone)
	s.zombiesAct()
	z.Does("Get up")
	z.Is(gamecore.Standing)
	z.HasActions(1)
	z.Cannot("Slow", "Move", z.West(1))
}
