package zombietv

import (
	"testing"

	"deadair/gamecore"
)

// Covers: prone
func TestDroppingIsFreeAndCrawlingIsAtHalfRate(t *testing.T) {
	s, ann, _ := standOff(t, 1)
	s.survivorsAct()
	ann.does("Go prone")
	ann.hasActions(2)
	ann.does("Crawl", xy(20, 5))
	ann.isAt(xy(8, 5))
	ann.is(gamecore.Prone)
}

// Covers: prone
func TestStandingUpIsAMoveActionWithHalfAMove(t *testing.T) {
	s, ann, _ := standOff(t, 1)
	ann.posed(gamecore.Prone)
	s.survivorsAct()
	ann.does("Get up and move", xy(20, 5))
	ann.isAt(xy(8, 5))
	ann.is(gamecore.Standing)
	ann.does("Move", xy(20, 5))
	ann.isAt(xy(14, 5))
}

// Covers: prone, slow
func TestGettingUpIsASlowZombiesOneMove(t *testing.T) {
	s, _, z := standOff(t, 1)
	z.posed(gamecore.Prone)
	s.zombiesAct()
	z.does("Get up")
	z.is(gamecore.Standing)
	z.hasActions(1)
	z.cannot("Slow", "Move", z.west(1))
}
